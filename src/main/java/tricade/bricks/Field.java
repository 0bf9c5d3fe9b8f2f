package tricade.bricks;

import tricade.core.Numbers;
import tricade.core.World;

/** Where things are, in world units, for a level of so many columns. */
public record Field(int columns) {
  public static final int BRICK_WIDTH = 48;
  public static final int BRICK_HEIGHT = 24;
  public static final int CEILING = 24;
  public static final int BOTTOM = World.HEIGHT;

  /** Where the floor capsule closes the field: low enough for any ball to pass under the paddle. */
  public static final int FLOOR = 708;

  public int width() {
    return columns * BRICK_WIDTH;
  }

  public int left() {
    return (World.WIDTH - width()) / 2;
  }

  public int right() {
    return left() + width();
  }

  /** The centre of hatch 0 or 1 in the top wall. */
  public int hatchX(int hatch) {
    return hatch == 0 ? left() + 120 : right() - 120;
  }

  public int leftOf(int column) {
    return left() + column * BRICK_WIDTH;
  }

  public static int topOf(int row) {
    return CEILING + row * BRICK_HEIGHT;
  }

  /** The nearest x at which something of that half width is inside the walls. */
  public double keepInside(double x, double halfWidth) {
    return Numbers.clamp(x, left() + halfWidth, right() - halfWidth);
  }
}
