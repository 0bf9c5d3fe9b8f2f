package tricade.window;

import tricade.core.Ticks;

/** Turns clock time into ticks, so that the game's speed depends on neither sleeps nor screens. */
final class TickClock {
  static final long TICK_NANOS = 1_000_000_000L / Ticks.PER_SECOND;

  /** After a longer stall the lost time is dropped, or the ball would be gone before it is seen. */
  static final int MOST_CATCH_UP = 6;

  private long deadline;

  TickClock(long now) {
    deadline = now;
  }

  long nanosToWait(long now) {
    return deadline - now;
  }

  /**
   * How many ticks have fallen due; each is handed out once. At a speed below 1 each tick lasts
   * longer, so that motion stays even.
   */
  int due(long now, double speed) {
    long length = (long) (TICK_NANOS / speed);
    if (now - deadline < 0) {
      return 0;
    }
    long ticks = 1 + (now - deadline) / length;
    deadline += ticks * length;
    return (int) Math.min(ticks, MOST_CATCH_UP);
  }
}
