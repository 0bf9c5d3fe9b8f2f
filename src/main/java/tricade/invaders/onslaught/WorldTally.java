package tricade.invaders.onslaught;

import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** How the players have done in one world, and the bonuses and medal that follow. */
public final class WorldTally {
  public static final int GOOD_ACCURACY = 60;
  private static final int GOOD_TICKS_A_WAVE = Ticks.of(48);
  private static final int PAR_TICKS_A_WAVE = Ticks.of(66);

  private final int waves;

  int ticks;
  int shots;
  int hits;
  int scoreAtStart;

  /** Whether it was played from its first wave. */
  boolean whole;

  WorldTally(int waves) {
    this.waves = waves;
  }

  /** The time that earns a medal. */
  public int goodTicks() {
    return waves * GOOD_TICKS_A_WAVE;
  }

  public int ticks() {
    return ticks;
  }

  public boolean whole() {
    return whole;
  }

  /** Of plain bolts, in percent. */
  public int accuracy() {
    return shots == 0 ? 0 : (int) Math.min(100, 100L * hits / shots);
  }

  public int accuracyBonus() {
    return 40 * accuracy();
  }

  public int timeBonus() {
    return whole ? Math.max(0, waves * PAR_TICKS_A_WAVE - ticks) / 2 : 0;
  }

  int bonus() {
    return accuracyBonus() + timeBonus();
  }

  /** Once the bonus has been added to that score. */
  LevelResult result(int level, int score) {
    return new LevelResult(
        level,
        "",
        whole ? ticks : 0,
        Math.max(0, score - scoreAtStart),
        bonus(),
        accuracy(),
        medal());
  }

  /** Silver for accuracy or speed, gold for both. */
  Medal medal() {
    boolean accurate = whole && accuracy() >= GOOD_ACCURACY;
    boolean quick = whole && ticks <= goodTicks();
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
    ticks = saved.counter("ticks");
    shots = saved.counter("shots");
    hits = saved.counter("hits");
    scoreAtStart = saved.count("score_at_start");
    whole = saved.flag("whole");
  }
}
