package tricade.window;

import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.play.Session;
import tricade.screen.Screen;

/**
 * Collects garbage at moments when a pause cannot be seen: as a run begins, and once after launch.
 * Left alone, the JVM sizes its heap by the machine, and copies all that was loaded at the start
 * again and again in the middle of play.
 */
final class GcScheduler {
  private static final int LAUNCH_TICKS = Ticks.of(2.5);

  private int ticks;
  private @Nullable Session lastRun;

  void tick(Screen screen) {
    Session run = screen.session().orElse(lastRun);
    if (run != lastRun || (++ticks == LAUNCH_TICKS && !screen.inPlay())) {
      lastRun = run;
      System.gc();
    }
  }
}
