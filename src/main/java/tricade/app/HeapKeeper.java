package tricade.app;

import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.screen.Screen;
import tricade.screen.Session;

/**
 * Collects garbage at moments when a hitch cannot be seen: as a run begins, and once after launch.
 * Left alone, the JVM sizes its heap by the machine, and copies all that was loaded at the start
 * again and again in the middle of play.
 */
final class HeapKeeper {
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
