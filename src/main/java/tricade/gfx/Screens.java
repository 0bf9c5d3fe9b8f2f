package tricade.gfx;

import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;

/** The monitors that are attached just now. */
public final class Screens {
  private static final int ENOUGH_TO_GRAB = 100;

  private Screens() {}

  /** The bounds as they are, or moved to the main monitor if theirs has gone. */
  public static Rectangle keepVisible(Rectangle bounds) {
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    for (GraphicsDevice device : environment.getScreenDevices()) {
      Rectangle shared = device.getDefaultConfiguration().getBounds().intersection(bounds);
      if (shared.width >= ENOUGH_TO_GRAB && shared.height >= ENOUGH_TO_GRAB) {
        return bounds;
      }
    }
    Rectangle main = environment.getMaximumWindowBounds();
    return new Rectangle(
        main.x, main.y, Math.min(bounds.width, main.width), Math.min(bounds.height, main.height));
  }
}
