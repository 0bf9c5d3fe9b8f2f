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

  /**
   * By then the window has its size, and the run its large buffers, for which the heap has grown.
   */
  private static final int SETTLED_TICKS = Ticks.of(0.75);

  private static final long ROOMY_BYTES = 128L << 20;

  private int runTicks;
  private int ticks;
  private @Nullable Session lastRun;

  void tick(Screen screen) {
    Session run = screen.session().orElse(lastRun);
    runTicks = run == lastRun ? runTicks + 1 : 0;
    boolean grown =
        runTicks == SETTLED_TICKS
            && run != null
            && Runtime.getRuntime().totalMemory() > ROOMY_BYTES;
    if (run != lastRun || grown || (++ticks == LAUNCH_TICKS && !screen.inPlay())) {
      lastRun = run;
      System.gc();
    }
  }
}
