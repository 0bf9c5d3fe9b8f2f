package tricade.blaster.stage;

import java.util.Optional;

/** One thing that a stage sends. */
public sealed interface Arrival permits Formation, Arrival.OfBoss {
  /** When it enters, counted from 1. */
  int tick();

  /** What is dropped when it is shot down. */
  Optional<Power> cargo();

  /** A boss or a set piece, which enters that far to the right of the middle. */
  record OfBoss(int tick, String boss, double x, Optional<Power> cargo) implements Arrival {}
}
