package tricade.ui;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import tricade.core.Text;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;

/** Short messages for the player, shown one after another over any screen. */
public final class Notices {
  private static final int MOST_WAITING = 8;
  private static final int ROOM = 560;
  private static final int MOST_LINES = 6;

  private final Queue<String> waiting = new ConcurrentLinkedQueue<>();
  private int age;

  /** Safe on any thread. */
  public void post(String message) {
    if (waiting.size() < MOST_WAITING && !waiting.contains(message)) {
      waiting.add(message);
    }
  }

  public void withdraw(List<String> messages) {
    if (waiting.removeAll(messages)) {
      age = 0;
    }
  }

  public List<String> waiting() {
    return List.copyOf(waiting);
  }

  /** Says whether a message has just come up. */
  public boolean tick() {
    String message = waiting.peek();
    if (message != null && ++age > Ticks.of(2) + 3 * Math.min(message.length(), 120)) {
      waiting.remove();
      age = 0;
    }
    return age == 1;
  }

  public void draw(Frame frame) {
    String message = waiting.peek();
    if (message == null) {
      return;
    }
    List<String> lines =
        PixelFont.wrap(Text.oneLine(message), ROOM).stream().limit(MOST_LINES).toList();
    int width = PixelFont.width(lines) + 20;
    int height = lines.size() * PixelFont.LINE + 10;
    Box box = new Box((Frame.WIDTH - width) / 2, Math.min(16, age * 5 - height), width, height);
    Widgets.panel(frame, box, Palette.YELLOW);
    PixelFont.centred(frame, lines, box.centreX(), box.y() + 4, Palette.CREAM);
  }
}
