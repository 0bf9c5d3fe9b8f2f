package tricade.bricks;

import tricade.core.Ticks;
import tricade.level.Capsule;

/** What a capsule does at the moment it is caught. Timed ones then act through {@link Effects}. */
final class Powers {
  private Powers() {}

  static void grant(Round round, Capsule capsule) {
    switch (capsule) {
      case MULTIBALL -> round.balls.split();
      case BREAK -> round.exitOpen = true;
      case LIFE -> round.run.tally().gainLife();
      default -> round.effects.add(capsule, Ticks.of(capsule.seconds()));
    }
    round.applyStats();
    round.emit(announcement(capsule).at(round.paddle.x, Paddle.Y, 0, capsule));
  }

  private static BricksEvent announcement(Capsule capsule) {
    if (capsule == Capsule.LIFE) {
      return BricksEvent.LIFE_GAINED;
    }
    return capsule.mood() == Capsule.Mood.BAD ? BricksEvent.BAD_CAPSULE : BricksEvent.GOOD_CAPSULE;
  }
}
