package tricade.raster;

/** A surface's diffuse colour, and its glow, which shows without light. Both are 0xRRGGBB. */
public record Material(int colour, int glow) {
  public static final Material WHITE = new Material(0xFFFFFF, 0);

  public static Material glowing(int glow) {
    return new Material(0, glow & 0xFFFFFF);
  }
}
