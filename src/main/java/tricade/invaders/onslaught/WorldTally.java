package tricade.invaders.onslaught;

import tricade.core.Medal;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** How the players have done in one world, and the bonuses and medal that follow. */
public final class WorldTally {
  public static final int GOOD_ACCURACY = 60;
  public static final int GOOD_TICKS = Ticks.of(240);

  int ticks;
  int shots;
  int hits;
  int scoreAtStart;

  /** Whether it was played from its first wave. */
  boolean whole;

  public int ticks() {
    return ticks;
  }

  public boolean whole() {
    return whole;
  }

  /** Of plain bolts, in percent. */
  public int accuracy() {
    return shots == 0 ? 0 : Math.min(100, 100 * hits / shots);
  }

  public int accuracyBonus() {
    return 40 * accuracy();
  }

  public int timeBonus() {
    return whole ? Math.max(0, Ticks.of(330) - ticks) / 2 : 0;
  }

  /** Silver for accuracy or speed, gold for both. */
  Medal medal() {
    boolean accurate = whole && accuracy() >= GOOD_ACCURACY;
    boolean quick = whole && ticks <= GOOD_TICKS;
    return accurate && quick ? Medal.GOLD : accurate || quick ? Medal.SILVER : Medal.BRONZE;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("ticks", ticks)
        .put("shots", shots)
        .put("hits", hits)
        .put("score_at_start", scoreAtStart)
        .put("whole", whole)
        .build();
  }

  void restore(Snapshot saved) {
    ticks = saved.count("ticks");
    shots = saved.count("shots");
    hits = saved.count("hits");
    scoreAtStart = saved.count("score_at_start");
    whole = saved.flag("whole");
  }
}
