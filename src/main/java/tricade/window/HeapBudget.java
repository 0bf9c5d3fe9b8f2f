package tricade.window;

import tricade.core.Numbers;
import tricade.core.Ticks;

/** Tells when the heap has grown well beyond what lives in it. */
final class HeapBudget {
  /** A heap of this size is never worth shrinking. */
  private static final long LEAST = 96 << 20;

  /** Room for new objects, on top of a share of what lives. */
  private static final long ROOM = 24 << 20;

  private static final int LEAST_PERCENT_FREE = 25;

  /**
   * With less, a run would begin in a heap so small that its first seconds are full of collections.
   */
  static final int MOST_PERCENT_FREE = 60;

  /** A heap that will not shrink in this time is left alone for a while. */
  private static final int TRYING_TICKS = Ticks.of(2.5);

  private static final int RESTING_TICKS = Ticks.of(5);

  private long live;
  private long usedBefore;
  private long sizeBefore;
  private int ticksOver;

  /** Takes the heap's size and use in bytes at each tick, and says whether it should shrink now. */
  boolean tick(long size, long used) {
    if (used < usedBefore || usedBefore == 0) {
      // Only a collection makes it fall.
      live = used;
    }
    usedBefore = used;
    if (size > sizeBefore) {
      // A heap that has just grown must shrink before it is filled.
      ticksOver = 0;
    }
    sizeBefore = size;
    if (size <= Math.max(LEAST, live * 3 / 2 + ROOM)) {
      ticksOver = 0;
      return false;
    }
    return ticksOver++ % (TRYING_TICKS + RESTING_TICKS) < TRYING_TICKS;
  }

  /** How much of the heap to leave unused: a small one is not shrunk far below the least. */
  int percentFree() {
    return Numbers.clamp(
        (int) (100 - 100 * (live + ROOM) / LEAST), LEAST_PERCENT_FREE, MOST_PERCENT_FREE);
  }
}
