package tricade.window;

import java.awt.Dimension;
import tricade.core.World;
import tricade.gfx.Frame;

/**
 * Where the picture stands on the canvas, in the screen's own pixels: as large as a whole multiple
 * of the art allows, and centred.
 *
 * @param density screen pixels to one of Swing's, such as 1.5 at 150%
 */
record Viewport(int x, int y, int scale, double density) {
  static Viewport fit(int canvasWidth, int canvasHeight, double density) {
    int width = (int) Math.ceil(canvasWidth * density);
    int height = (int) Math.ceil(canvasHeight * density);
    int scale = Math.max(1, Math.min(width / Frame.WIDTH, height / Frame.HEIGHT));
    return new Viewport(
        (width - Frame.WIDTH * scale) / 2, (height - Frame.HEIGHT * scale) / 2, scale, density);
  }

  /**
   * The canvas's first size: 1280x720, or on a scaled screen the nearest that fits without bars.
   */
  static Dimension firstSize(int screenHeight, double density) {
    int roomForTitleBar = 40;
    int scale =
        Math.max(
            2,
            Math.min(
                (int) (2 * density),
                (int) ((screenHeight - roomForTitleBar) * density) / Frame.HEIGHT));
    return new Dimension(
        (int) Math.ceil(Frame.WIDTH * scale / density),
        (int) Math.ceil(Frame.HEIGHT * scale / density));
  }

  int width() {
    return Frame.WIDTH * scale;
  }

  int height() {
    return Frame.HEIGHT * scale;
  }

  /** A mouse position in world units. */
  double frameX(int canvasX) {
    return (canvasX * density - x) * World.WIDTH / width();
  }

  double frameY(int canvasY) {
    return (canvasY * density - y) * World.HEIGHT / height();
  }
}
