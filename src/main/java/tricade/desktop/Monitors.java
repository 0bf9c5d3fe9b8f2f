package tricade.desktop;

import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.util.Arrays;
import java.util.Comparator;
import tricade.core.Numbers;

/** The monitors that are attached just now. */
public final class Monitors {

  private Monitors() {}

  /** The bounds moved and shrunk to fit beside the taskbar of the monitor that has most of them. */
  public static Rectangle keepVisible(Rectangle bounds) {
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    Rectangle room =
        Arrays.stream(environment.getScreenDevices())
            .map(GraphicsDevice::getDefaultConfiguration)
            .map(Monitors::room)
            .filter(bounds::intersects)
            .max(
                Comparator.comparingInt(
                    each -> each.intersection(bounds).width * each.intersection(bounds).height))
            .orElse(environment.getMaximumWindowBounds());
    int width = Math.min(bounds.width, room.width);
    int height = Math.min(bounds.height, room.height);
    return new Rectangle(
        Numbers.clamp(bounds.x, room.x, room.x + room.width - width),
        Numbers.clamp(bounds.y, room.y, room.y + room.height - height),
        width,
        height);
  }

  private static Rectangle room(GraphicsConfiguration monitor) {
    Rectangle all = monitor.getBounds();
    Insets bars = Toolkit.getDefaultToolkit().getScreenInsets(monitor);
    return new Rectangle(
        all.x + bars.left,
        all.y + bars.top,
        all.width - bars.left - bars.right,
        all.height - bars.top - bars.bottom);
  }
}
