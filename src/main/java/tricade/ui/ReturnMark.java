package tricade.ui;

import tricade.gfx.Bitmap;
import tricade.gfx.Palette;

/**
 * Points out a ship that has just come back: rings close in on it, and one stays while it cannot be
 * hurt.
 */
public final class ReturnMark {
  private static final int CLOSING_TICKS = 30;
  private static final int RINGS = 3;

  private ReturnMark() {}

  /** The radius is that of the ring that stays, and the age is from the ship's return. */
  public static void draw(Bitmap frame, int x, int y, int radius, int age, int colour) {
    for (int ring = 0; ring < RINGS; ring++) {
      int left = CLOSING_TICKS - age - 8 * ring;
      int size = radius + (left > 0 ? left * left / 12 : age / 8 % 2);
      frame.ring(x, y, size + 1, Palette.BLACK);
      frame.ring(x, y, size, Palette.WHITE);
      frame.ring(x, y, size - 1, colour);
    }
  }
}
