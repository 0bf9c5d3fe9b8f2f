package tricade.raster;

/** Arithmetic on all three channels of a 0xRRGGBB colour at once. */
public final class Rgb {
  private static final int RED_BLUE = 0xFF00FF;
  private static final int GREEN = 0x00FF00;

  private Rgb() {}

  /** Multiplies each channel by weight / 256, rounded. */
  static int scale(int rgb, int weight) {
    return ((((rgb & RED_BLUE) * weight + 0x800080) >>> 8) & RED_BLUE)
        | ((((rgb & GREEN) * weight + 0x8000) >>> 8) & GREEN);
  }

  /** The sum, with each channel capped at 255. */
  public static int add(int one, int other) {
    int redBlue = (one & RED_BLUE) + (other & RED_BLUE);
    int green = (one & GREEN) + (other & GREEN);
    int overflow = (redBlue & 0x1000100) | (green & 0x10000);
    return (redBlue & RED_BLUE) | (green & GREEN) | (overflow - (overflow >>> 8));
  }

  static int mix(int from, int to, int weight) {
    return add(scale(from, 256 - weight), scale(to, weight));
  }
}
