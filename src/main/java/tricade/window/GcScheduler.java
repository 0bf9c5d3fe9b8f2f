package tricade.window;

import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.play.run.Session;
import tricade.screen.Screen;

/**
 * Collects garbage at moments when a pause cannot be seen: as a run begins, and once after launch.
 * Left alone, the JVM sizes its heap by the machine, and copies all that was loaded at the start
 * again and again in the middle of play.
 */
final class GcScheduler {
  private static final int LAUNCH_TICKS = Ticks.of(2.5);

  /**
   * A burst of loading can make the JVM triple its heap, which it then fills. One slow frame takes
   * that back.
   */
  private static final long MOST_HEAP = 128 << 20;

  private int ticks;
  private @Nullable Session lastRun;

  /** False while something large, such as an editor's pack, needs the room. */
  private boolean heapCanShrink = true;

  void tick(Screen screen) {
    Session run = screen.session().orElse(lastRun);
    if (run != null && run != lastRun) {
      lastRun = run;
      run.view().load();
      collect();
    } else if ((++ticks == LAUNCH_TICKS && !screen.inPlay())
        || (heapCanShrink
            && ticks > LAUNCH_TICKS
            && Runtime.getRuntime().totalMemory() > MOST_HEAP)) {
      collect();
    }
  }

  private void collect() {
    System.gc();
    heapCanShrink = Runtime.getRuntime().totalMemory() <= MOST_HEAP;
  }
}
