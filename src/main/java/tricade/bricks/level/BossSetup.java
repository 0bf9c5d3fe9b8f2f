package tricade.bricks.level;

import tricade.core.Bounds;

/**
 * What a level changes about its boss. {@link BossPlace} says how much of a move the field allows.
 *
 * @param across cells to the right of its usual place
 * @param down cells below its usual place
 * @param hits how many it takes; 0 for as many as its kind does
 */
public record BossSetup(int across, int down, int hits) {
  public static final Bounds ACROSS = new Bounds(-6, 6);
  public static final Bounds DOWN = new Bounds(-2, 12);

  /** With many more, the Eel would reach its own tail. */
  public static final Bounds HITS = new Bounds(0, 50);

  public static final BossSetup USUAL = new BossSetup(0, 0, 0);

  /** Clamps, so that every setup can be written and read again. */
  public BossSetup {
    across = (int) ACROSS.clamp(across);
    down = (int) DOWN.clamp(down);
    hits = (int) HITS.clamp(hits);
  }
}
