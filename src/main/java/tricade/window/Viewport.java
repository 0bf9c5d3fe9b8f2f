package tricade.window;

import java.awt.Dimension;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.gfx.Frame;

/**
 * Where the picture stands on the canvas, in screen pixels.
 *
 * @param density screen pixels to one of Swing's, such as 1.5 at 150%
 */
record Viewport(int x, int y, int width, int height, double density) {
  /** A picture this near to a whole multiple takes that size, as a rounded density can leave it. */
  private static final int SNAP = 2;

  /** As large as the canvas allows, and centred. */
  static Viewport fit(int canvasWidth, int canvasHeight, double density, boolean wholePixels) {
    int roomAcross = (int) Math.ceil(canvasWidth * density);
    int roomDown = (int) Math.ceil(canvasHeight * density);
    double scale =
        Math.max(1, Math.min((double) roomAcross / Frame.WIDTH, (double) roomDown / Frame.HEIGHT));
    if (wholePixels || (scale % 1) * Frame.WIDTH <= SNAP) {
      scale = Math.floor(scale);
    }
    int width = (int) Math.round(Frame.WIDTH * scale);
    int height = (int) Math.round(Frame.HEIGHT * scale);
    return new Viewport((roomAcross - width) / 2, (roomDown - height) / 2, width, height, density);
  }

  /** The canvas's first size: 1280x720, or the largest of that shape which fits the room. */
  static Dimension firstSize(int roomAcross, int roomDown) {
    int sixteenths =
        Numbers.clamp(Math.min(roomAcross / 16, roomDown / 9), Frame.WIDTH / 16, World.WIDTH / 16);
    return new Dimension(16 * sixteenths, 9 * sixteenths);
  }

  boolean isWholeMultiple() {
    return width % Frame.WIDTH == 0;
  }

  /** A mouse position in world units. */
  double worldX(int canvasX) {
    return (canvasX * density - x) * World.WIDTH / width;
  }

  double worldY(int canvasY) {
    return (canvasY * density - y) * World.HEIGHT / height;
  }
}
