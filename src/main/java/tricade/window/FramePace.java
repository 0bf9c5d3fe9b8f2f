package tricade.window;

import tricade.core.Ticks;
import tricade.screen.Screen;

/**
 * How often a screen is drawn. A menu that nobody is using gets fewer frames, to spare the battery.
 */
final class FramePace {
  /** A still screen may take this long to come to rest after input. */
  private static final int SETTLE_TICKS = Ticks.of(0.5);

  private static final int LIVELY_TICKS = Ticks.of(3);

  /** From here on it has a third of the frames, and until then half. */
  private static final int FORGOTTEN_TICKS = Ticks.of(15);

  /** Enough to show what background work has found. */
  private static final int TICKS_A_FRAME_UNFOCUSED = Ticks.of(0.5);

  private int quietTicks;
  private int sinceFrame;

  /** A tick is quiet if nothing but the screen itself can have changed the picture. */
  void tick(boolean quiet) {
    quietTicks = quiet ? Math.min(quietTicks + 1, FORGOTTEN_TICKS) : 0;
    sinceFrame = Math.min(sinceFrame + 1, TICKS_A_FRAME_UNFOCUSED);
  }

  boolean frameIsDue(Screen screen, boolean focused) {
    if (quietTicks < SETTLE_TICKS || screen.needsEveryFrame()) {
      return true;
    }
    return !screen.still() && sinceFrame >= ticksAFrame(focused);
  }

  private int ticksAFrame(boolean focused) {
    if (!focused) {
      return TICKS_A_FRAME_UNFOCUSED;
    } else if (quietTicks < LIVELY_TICKS) {
      return 1;
    }
    return quietTicks < FORGOTTEN_TICKS ? 2 : 3;
  }

  void drawn() {
    sinceFrame = 0;
  }
}
