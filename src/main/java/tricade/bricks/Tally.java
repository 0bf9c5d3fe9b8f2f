package tricade.bricks;

import java.util.Objects;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelWriter;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** How a round is going, and what that earns once it is cleared. */
public final class Tally {
  private static final int FLAWLESS_BONUS = 20;
  private static final int BONUS_A_COMBO_STEP = 2;

  /** The time for gold: so much, and so much more for each hit that the bricks or the boss take. */
  private static final double PAR_SECONDS = 25;

  private static final double PAR_SECONDS_A_HIT = 0.6;
  private static final double PAR_SECONDS_A_BOSS_HIT = 10;

  private final int par;
  private int ticks;
  private int scoreBefore;
  private int bestCombo;
  private int livesLost;

  Tally(Level level, int scoreBefore) {
    this.scoreBefore = scoreBefore;
    par = par(level);
  }

  /** In ticks, and a multiple of five seconds. */
  public static int par(Level level) {
    int hits =
        level.layout().bricks(Brick::required).stream()
            .mapToInt(spot -> Objects.requireNonNull(level.layout().at(spot).brick()).hits(level))
            .sum();
    double seconds =
        PAR_SECONDS
            + (level.rules().hasBoss()
                ? PAR_SECONDS_A_BOSS_HIT * level.rules().bossHits()
                : PAR_SECONDS_A_HIT * hits);
    return Ticks.of(5 * Math.ceil(seconds / 5));
  }

  public int par() {
    return par;
  }

  /** The time that the ball has been in play. */
  public int ticks() {
    return ticks;
  }

  public boolean inReachOfGold() {
    return livesLost == 0 && ticks <= par;
  }

  void tick() {
    ticks = Numbers.cappedSum(ticks, 1);
  }

  void noteCombo(int combo) {
    bestCombo = Math.max(bestCombo, combo);
  }

  void noteLostLife() {
    livesLost = Numbers.cappedSum(livesLost, 1);
  }

  /** A round that is left by the exit has no time, and earns only bronze. */
  LevelResult result(int number, Level level, int score, boolean escaped) {
    int bonus =
        escaped
            ? 0
            : Math.max(0, par - ticks) / Ticks.PER_SECOND
                + BONUS_A_COMBO_STEP * bestCombo
                + (livesLost == 0 ? FLAWLESS_BONUS : 0);
    Medal medal =
        escaped || livesLost > 0 ? Medal.BRONZE : ticks <= par ? Medal.GOLD : Medal.SILVER;
    return new LevelResult(
        number,
        LevelWriter.fingerprint(level),
        escaped ? 0 : ticks,
        Numbers.cappedSum(Math.max(0, score - scoreBefore), bonus),
        bonus,
        bestCombo,
        medal);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("ticks", ticks)
        .put("score_before", scoreBefore)
        .put("best_combo", bestCombo)
        .put("lives_lost", livesLost)
        .build();
  }

  void restore(Snapshot saved) {
    ticks = saved.count("ticks");
    scoreBefore = saved.count("score_before");
    bestCombo = saved.tuned("best_combo", 0, Totals.BEST_COMBO);
    livesLost = saved.count("lives_lost");
  }

  /**
   * For a round that was saved without a tally: nothing is known, so it sets no time worth having.
   */
  void assumeSlow() {
    ticks = 2 * par;
    livesLost = 1;
  }
}
