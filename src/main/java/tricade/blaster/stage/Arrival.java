package tricade.blaster.stage;

import java.util.Optional;
import tricade.content.shooter.Difficulties;

/** One thing that a stage sends. */
public sealed interface Arrival permits Formation, Arrival.OfBoss, Arrival.Secret {
  /** When it enters, counted from 1. */
  int tick();

  /** What is dropped when it is shot down. */
  Optional<Power> cargo();

  default Difficulties on() {
    return Difficulties.ANY;
  }

  /** A treasure on the ground, which shows only from close by. */
  record Secret(int tick, double x) implements Arrival {
    @Override
    public Optional<Power> cargo() {
      return Optional.empty();
    }
  }

  /** A boss or a set piece, which enters that far to the right of the middle. */
  record OfBoss(int tick, String boss, double x, Optional<Power> cargo) implements Arrival {}
}
