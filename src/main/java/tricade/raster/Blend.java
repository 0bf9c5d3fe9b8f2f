package tricade.raster;

/** How a mesh's pixels meet those already drawn. */
enum Blend {
  /** The nearer wins. */
  SOLID,
  /** It covers them, whatever their depth, and hides nothing that comes later. */
  BACKDROP,
  /** Its light is added to theirs. */
  ADD
}
