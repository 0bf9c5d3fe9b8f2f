package tricade.blaster.stage;

/** How an enemy steers. */
public enum Movement {
  /** Keeps to its path, or else to the way it was going. */
  ON_COURSE,
  /** Follows a ship, but can turn only so fast. */
  CHASE,
  /** Hangs for a moment to take aim, then dashes in a straight line. */
  DART,
  DRIFT,
  PATROL,
  /** Leaves its path when a ship is below. */
  DIVE,
  /** Turns towards a ship for a while, then flies straight on. */
  HOME,
  SNIPE,
  GROUNDED,
  CRAWL,
  SAIL,
  /** As a boss's design says. */
  BY_DESIGN;

  /**
   * In world units a tick: how fast one on the ground crawls towards the middle, and how much
   * faster than the ground one sails.
   */
  public static final double CRAWLING = 0.45;

  public static final double SAILING = 0.35;

  public boolean onGround() {
    return this == GROUNDED || this == CRAWL || this == SAIL;
  }

  /** Any other takes only its start from a formation's path. */
  public boolean fliesPath() {
    return this == ON_COURSE || this == DIVE;
  }
}
