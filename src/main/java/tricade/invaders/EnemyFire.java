package tricade.invaders;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** When the invaders fire, and which of them. */
final class EnemyFire {
  private static final List<Shot.Kind> KINDS =
      List.of(Shot.Kind.CORKSCREW, Shot.Kind.PLUNGER, Shot.Kind.ZIGZAG);

  /** In Siege the pause between shots shrinks as the score passes these marks. */
  private static final int[] MARKS = {200, 1000, 2000, 3000};

  private static final double[] PAUSES = {2.4, 0.8, 0.55, 0.4, 0.35};

  private int countdown = Ticks.of(1.5);
  private int fired;

  Optional<Shot> tick(InvadersWorld world, Rng rng) {
    if (world.level < world.mode.firstArmedLevel || --countdown > 0) {
      return Optional.empty();
    }
    countdown = Ticks.of(pause(world, rng) / world.difficulty.pace());
    Shot.Kind kind = KINDS.get(fired++ % KINDS.size());
    Ship target = world.ships.get(fired / KINDS.size() % world.ships.size());
    List<Invader> front = world.formation.frontRank();
    boolean aimed = world.mode == Mode.SIEGE && kind == Shot.Kind.CORKSCREW;
    Invader gunner =
        aimed
            ? Collections.min(
                front, Comparator.comparingDouble(invader -> Math.abs(invader.x - target.x)))
            : rng.pick(front);
    return Optional.of(
        new Shot(kind, gunner.x, gunner.y + Invader.HALF_HEIGHT, world.difficulty.pace()));
  }

  private static double pause(InvadersWorld world, Rng rng) {
    if (world.mode == Mode.CLASSIC) {
      return rng.between(0.5, 1.5)
          * Math.max(0.35, 1.3 - 0.1 * (world.level - world.mode.firstArmedLevel));
    }
    return PAUSES[(int) Arrays.stream(MARKS).filter(mark -> world.score >= mark).count()];
  }

  Snapshot snapshot() {
    return Snapshot.builder().put("countdown", countdown).put("fired", fired).build();
  }

  void restore(Snapshot saved) {
    countdown = saved.counter("countdown");
    fired = saved.counter("fired");
  }
}
