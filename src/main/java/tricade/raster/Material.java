package tricade.raster;

/** A surface: the colour that light falls on, and a glow that needs no light. Both are 0xRRGGBB. */
public record Material(int colour, int glow) {
  public static final Material WHITE = new Material(0xFFFFFF, 0);

  public static Material glowing(int glow) {
    return new Material(0, glow & 0xFFFFFF);
  }
}
