package tricade.gfx;

/** One picture of the game window, on the grid that all pixel art shares. */
public final class Frame extends Bitmap {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 360;
  public static final Box ALL = new Box(0, 0, WIDTH, HEIGHT);

  public Frame() {
    super(WIDTH, HEIGHT);
  }

  /** A world's position on the art grid. */
  public static int art(double worldPixels) {
    return (int) Math.round(worldPixels / 2);
  }

  /** Moves the whole picture, for a shake. The edges keep what they showed. */
  public void shift(int dx, int dy) {
    int wide = WIDTH - Math.abs(dx);
    for (int i = 0; i < HEIGHT - Math.abs(dy) && (dx != 0 || dy != 0); i++) {
      int y = dy > 0 ? HEIGHT - 1 - i : i;
      System.arraycopy(
          pixels, (y - dy) * WIDTH + Math.max(0, -dx), pixels, y * WIDTH + Math.max(0, dx), wide);
    }
  }

  /** The finished picture at a whole multiple of its size, as opaque pixels. */
  public void compose(int[] out, int scale) {
    int outWidth = WIDTH * scale;
    for (int y = 0; y < HEIGHT; y++) {
      int start = y * scale * outWidth;
      for (int x = 0, i = start; x < WIDTH; x++) {
        int colour = pixels[y * WIDTH + x];
        for (int repeat = 0; repeat < scale; repeat++) {
          out[i++] = colour;
        }
      }
      for (int repeat = 1; repeat < scale; repeat++) {
        System.arraycopy(out, start, out, start + repeat * outWidth, outWidth);
      }
    }
  }
}
