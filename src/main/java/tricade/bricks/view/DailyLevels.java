package tricade.bricks.view;

import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.core.Rng;

/**
 * The daily run of Bricks: three rounds of the campaign, each harder than the last, under one
 * twist.
 */
record DailyLevels(List<Level> levels, Twist twist) {
  private static final int LEVELS = 3;
  private static final int ROUNDS_A_QUARTER = 8;

  /** What makes one day unlike another. */
  enum Twist {
    CAPSULE_RAIN("Every third brick drops a capsule"),
    FAST_BALL("The ball is a fifth faster"),
    HARD_SILVER("Silver takes four hits, but capsules fall often"),
    SLOW_FALL("Many capsules, and they hang in the air");

    final String rule;

    Twist(String rule) {
      this.rule = rule;
    }

    Rules change(Rules usual) {
      return new Rules(
          usual.background(),
          usual.enemies(),
          this == FAST_BALL ? usual.ballSpeed() * 6 / 5 : usual.ballSpeed(),
          this == HARD_SILVER ? 4 : usual.silverHits(),
          this == CAPSULE_RAIN ? 33 : this == FAST_BALL ? usual.drops() : 22,
          usual.boss(),
          this == SLOW_FALL ? 70 : usual.capsuleSpeed(),
          usual.bossSetup());
    }
  }

  /** One from each of the first three quarters, and never its last round, which has the boss. */
  static DailyLevels of(List<Level> campaign, long seed) {
    Rng rng = new Rng(seed);
    Twist twist = rng.pick(List.of(Twist.values()));

    return new DailyLevels(
        IntStream.range(0, LEVELS)
            .mapToObj(
                quarter ->
                    campaign.get(quarter * ROUNDS_A_QUARTER + rng.below(ROUNDS_A_QUARTER - 1)))
            .map(
                level ->
                    new Level(
                        level.name(),
                        level.author(),
                        twist.change(level.rules()),
                        level.layout(),
                        level.extras()))
            .toList(),
        twist);
  }
}
