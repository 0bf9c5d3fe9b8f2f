package tricade.bricks.view;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.stream.Stream;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.bricks.level.text.LevelType;
import tricade.content.RunContent;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.language.Message;
import tricade.play.Daily;
import tricade.play.Setup;

/**
 * The daily run of Bricks: three rounds of the campaign, each harder than the last, under one
 * twist.
 */
record DailyLevels(List<Level> levels, Twist twist) {
  private static final int EASY_ROUNDS = 8;
  private static final int MIDDLING_ROUNDS = 10;
  private static final int ROUNDS_A_QUARTER = 8;

  /** What makes one day unlike another. */
  enum Twist {
    CAPSULE_RAIN(msg("Every third brick drops a capsule")),
    FAST_BALL(msg("The ball is a fifth faster")),
    HARD_SILVER(msg("Silver takes four hits, but capsules fall often")),
    SLOW_FALL(msg("Many capsules, and they hang in the air"));

    final Message rule;

    Twist(Message rule) {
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
          usual.bossSetup(),
          usual.arena());
    }
  }

  /**
   * The rounds without a boss form an easy, a middling and a hard band, and each band takes one
   * step a day. So a round returns only after as many days as its band is long, which is over a
   * week; and since the lengths differ, the same three meet less than once a year.
   */
  static DailyLevels of(List<Level> campaign, Setup setup) {
    List<Level> rounds = campaign.stream().filter(level -> !level.rules().hasBoss()).toList();
    long day = Daily.dayNumber(setup);
    return twisted(
        Stream.of(
                rounds.subList(0, EASY_ROUNDS),
                rounds.subList(EASY_ROUNDS, EASY_ROUNDS + MIDDLING_ROUNDS),
                rounds.subList(EASY_ROUNDS + MIDDLING_ROUNDS, rounds.size()))
            .map(band -> band.get(Math.floorMod(day, band.size()))),
        new Rng(setup.seed()).pick(List.of(Twist.values())));
  }

  /** Release 2 drew one from each of the first three quarters, and never the boss at its end. */
  static DailyLevels ofReleaseTwo(List<Level> campaign, long seed) {
    Rng rng = new Rng(seed);
    Twist twist = rng.pick(List.of(Twist.values()));
    return twisted(
        Stream.of(0, 1, 2)
            .map(
                quarter ->
                    campaign.get(quarter * ROUNDS_A_QUARTER + rng.below(ROUNDS_A_QUARTER - 1))),
        twist);
  }

  RunContent carried() {
    return LevelType.LEVELS.carried("", levels).twisted(Ids.of(twist), 0);
  }

  private static DailyLevels twisted(Stream<Level> rounds, Twist twist) {
    return new DailyLevels(
        rounds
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
