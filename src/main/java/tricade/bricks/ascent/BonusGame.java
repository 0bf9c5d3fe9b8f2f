package tricade.bricks.ascent;

import static tricade.language.Messages.msg;

import java.util.List;
import tricade.bricks.BricksEvent;
import tricade.bricks.Field;
import tricade.bricks.RoundActions;
import tricade.bricks.level.Capsule;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.language.Message;

/** The games against the clock, in which a lost ball costs nothing. */
public enum BonusGame {
  LANDSLIDE(
      msg("Shoot the wall before it lands"), 42, BricksEvent.BRICK_BROKEN, 0, 2.8, Capsule.LASER),
  GALLERY(msg("Shoot every moving target"), 18, BricksEvent.BRICK_BROKEN, 0, 1, Capsule.GUN),
  JUGGLE(
      msg("Return more and more balls"), 35, BricksEvent.PADDLE_BOUNCE, 24, 2.5, Capsule.ENLARGE),
  DOWNPOUR(
      msg("Catch the points, not the spikes"),
      28,
      BricksEvent.POINTS_CAPSULE,
      30,
      0.5,
      Capsule.FLOOR);

  private static final List<Capsule> RAIN =
      List.of(
          Capsule.POINTS_2,
          Capsule.POINTS_2,
          Capsule.POINTS_2,
          Capsule.POINTS_5,
          Capsule.POINTS_5,
          Capsule.POINTS_10,
          Capsule.FREEZE,
          Capsule.REDUCE);

  private final Message task;
  final int ticks;
  final BricksEvent counted;

  /** How many of those events win it; zero if every brick has to go. */
  final int goal;

  /** From one of its moves to the next. */
  final int interval;

  /** Runs throughout. */
  final Capsule help;

  BonusGame(
      Message task, int seconds, BricksEvent counted, int goal, double secondsAMove, Capsule help) {
    this.task = task;
    ticks = Ticks.of(seconds);
    this.counted = counted;
    this.goal = goal;
    interval = Ticks.of(secondsAMove);
    this.help = help;
  }

  public Message task() {
    return task;
  }

  /** Makes its move of that number, and says whether it could. */
  boolean move(int number, RoundActions round, Field field, Rng rng) {
    switch (this) {
      case LANDSLIDE -> {
        return round.lowerWall();
      }
      case JUGGLE -> round.launchExtraBall();
      // The rain comes in a wave, which a paddle can follow.
      case DOWNPOUR ->
          round.drop(
              rng.pick(RAIN),
              World.WIDTH / 2.0
                  + field.width() * (0.34 * StrictMath.sin(number * 0.55) + rng.between(-0.1, 0.1)),
              Field.topOf(4));
      case GALLERY -> {}
    }
    return true;
  }
}
