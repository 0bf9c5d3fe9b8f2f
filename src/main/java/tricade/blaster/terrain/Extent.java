package tricade.blaster.terrain;

/**
 * The rows that a shape or prop covers. Rows count up the screen, from its foot at the start. What
 * begins in the arena comes round again on every lap, since a boss may take any time.
 */
record Extent(int bottom, int top, boolean inArena) {
  static final int ARENA = 5760;
  static final int LAP = 1440;

  /** The row of the first lap that this one shows, or one below the extent if it shows none. */
  int onFirstLap(long y) {
    long row = (inArena && y > top) ? bottom + (y - bottom) % LAP : y;
    return (row > top || row < bottom) ? bottom - 1 : (int) row;
  }

  static Extent of(int bottom, int top, int start) {
    return new Extent(bottom, top, start >= ARENA);
  }
}
