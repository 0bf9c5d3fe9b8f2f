package tricade.editor.shooter;

import java.awt.Window;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import tricade.core.Ticks;

/**
 * Tells a live picture, frame by frame, how many ticks have passed. None pass while another window
 * is in use.
 */
final class PictureClock {
  private static final int FRAME_MILLIS = 25;
  private static final int MOST_TICKS_A_FRAME = 4;

  private final Timer timer;
  private long shownUntil;

  PictureClock(JComponent picture, IntConsumer advance) {
    timer = new Timer(FRAME_MILLIS, event -> advance.accept(ticksFor(picture)));
  }

  boolean isRunning() {
    return timer.isRunning();
  }

  void start() {
    timer.start();
  }

  void stop() {
    timer.stop();
  }

  private int ticksFor(JComponent picture) {
    long now = System.nanoTime() / (1_000_000_000 / Ticks.PER_SECOND);
    long passed = now - shownUntil;
    shownUntil = now;
    Window window = SwingUtilities.getWindowAncestor(picture);
    return window != null && window.isActive() ? (int) Math.min(MOST_TICKS_A_FRAME, passed) : 0;
  }
}
