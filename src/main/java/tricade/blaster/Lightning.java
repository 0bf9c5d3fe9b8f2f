package tricade.blaster;

import java.util.Optional;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** A storm's bolts. Each marks the column that a ship is in, and then strikes it. */
final class Lightning {
  private static final int PERIOD = Ticks.of(4);
  private static final int MARK_TICKS = Ticks.of(1.3);
  private static final int STRIKE_TICKS = Ticks.of(0.3);

  /** Ticks since a column was marked; zero while none is. */
  private int clock;

  private double x;

  void tick(Battle battle) {
    if (clock == 0 && battle.surroundings.storm() < 1) {
      return;
    }
    x = clock == 0 ? battle.ships.get(battle.tally.ticks % battle.ships.size()).x : x;
    clock = (clock + 1) % PERIOD;
    if (clock == MARK_TICKS) {
      battle.emit(BlasterEvent.LIGHTNING.at(x, 0));
    }
    bolt().filter(Beam::burning).ifPresent(bolt -> bolt.burn(battle));
  }

  Optional<Beam> bolt() {
    return clock > 0 && clock < MARK_TICKS + STRIKE_TICKS
        ? Optional.of(new Beam(x, 0, 0, clock >= MARK_TICKS))
        : Optional.empty();
  }

  Snapshot snapshot() {
    return Snapshot.builder().put("clock", clock).put("x", x).build();
  }

  void restore(Snapshot saved) {
    clock = saved.tuned("clock", 0, PERIOD - 1);
    x = saved.position("x");
  }
}
