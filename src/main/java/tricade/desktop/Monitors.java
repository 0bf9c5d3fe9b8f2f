package tricade.desktop;

import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;

/** The monitors that are attached just now. */
public final class Monitors {
  private static final int MIN_VISIBLE_SIZE = 100;

  private Monitors() {}

  /** The bounds unchanged, or moved to the main monitor if too little of them is on any monitor. */
  public static Rectangle keepVisible(Rectangle bounds) {
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    for (GraphicsDevice device : environment.getScreenDevices()) {
      Rectangle shared = device.getDefaultConfiguration().getBounds().intersection(bounds);
      if (shared.width >= MIN_VISIBLE_SIZE && shared.height >= MIN_VISIBLE_SIZE) {
        return bounds;
      }
    }
    Rectangle main = environment.getMaximumWindowBounds();
    return new Rectangle(
        main.x, main.y, Math.min(bounds.width, main.width), Math.min(bounds.height, main.height));
  }
}
