package tricade.bricks;

import java.util.List;
import tricade.core.Ticks;
import tricade.level.Capsule;
import tricade.level.lbreakout.SetSymbols;

/** What a capsule does at the moment it is caught. Timed ones then act through {@link Effects}. */
final class Powers {
  private static final int EXTENSION = Ticks.of(7);

  private Powers() {}

  static void grant(Round round, Capsule caught) {
    Capsule capsule =
        caught == Capsule.RANDOM ? round.run.rng().pick(SetSymbols.OTHER_BONUSES) : caught;
    // A joker that comes by chance does nothing.
    if (capsule != Capsule.JOKER || caught == Capsule.JOKER) {
      act(round, capsule);
    }
    round.applyStats();
    round.emit(announcement(capsule).at(round.paddle.x, Paddle.Y, capsule.points(), capsule));
  }

  private static void act(Round round, Capsule capsule) {
    Effects effects = round.effects;
    round.run.tally().score += capsule.points();
    switch (capsule) {
      case MULTIBALL -> round.balls.split();
      case EXTRA_BALL -> round.balls.launchExtra();
      case BREAK -> round.exitOpen = true;
      case LIFE -> round.run.tally().gainLife();
      case WIDEN -> round.stats.widen(1);
      case NARROW -> round.stats.widen(-1);
      case RESET -> effects.clear();
      case EXTEND -> effects.running().forEach(running -> effects.add(running, EXTENSION));
      case FREEZE -> effects.add(capsule, Ticks.of(capsule.seconds()) - effects.ticksLeft(capsule));
      case JOKER -> playJoker(round);
      case SEEKER -> round.rescue.arm();
      default -> {
        if (capsule.seconds() > 0) {
          effects.add(capsule, Ticks.of(capsule.seconds()));
        }
      }
    }
  }

  private static void playJoker(Round round) {
    List<Capsule> good =
        round.drops.falling.stream()
            .map(Drop::capsule)
            .filter(capsule -> capsule.mood() == Capsule.Mood.GOOD && capsule != Capsule.JOKER)
            .toList();
    round.drops.falling.clear();
    for (Capsule capsule : good) {
      grant(round, capsule);
      grant(round, capsule);
    }
  }

  private static BricksEvent announcement(Capsule capsule) {
    if (capsule == Capsule.LIFE) {
      return BricksEvent.LIFE_GAINED;
    } else if (capsule.points() > 0) {
      return BricksEvent.POINTS_CAPSULE;
    }
    return capsule.mood() == Capsule.Mood.BAD ? BricksEvent.BAD_CAPSULE : BricksEvent.GOOD_CAPSULE;
  }
}
