package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.core.World;

/** Sends a mission's enemies through its gates, and its power-ups, each at its time. */
public final class Spawner {
  public static final int GATE_Y = 96;
  public static final List<Integer> GATES = List.of(200, 490, 790, 1080);

  static final int PICKUPS = 3;

  private static final int LEAD_IN = Ticks.of(2.5);

  private record Due(int tick, Pickup pickup) {}

  private final List<Enemy.Kind> waiting;
  private final List<Due> pickups = new ArrayList<>();
  private final int interval;
  private final Rng rng;
  private int tick;
  private int countdown = LEAD_IN;
  private int gate;
  int spawned;

  Spawner(Mission mission, Rng rng) {
    this.rng = rng;
    waiting = new ArrayList<>(mission.roster());
    interval = mission.interval();
    gate = rng.below(GATES.size());
    // All are due before the last enemy can be.
    int span = (waiting.size() - 1) * shortestGap();
    int first = rng.below(Power.ALL.size());
    for (int i = 0; i < PICKUPS; i++) {
      Pickup pickup =
          new Pickup(
              Power.ALL.get((first + i) % Power.ALL.size()),
              rng.between(120, World.WIDTH - 120),
              rng.between(300, 520));
      pickups.add(new Due(LEAD_IN + (int) (span * (i + rng.fraction()) / PICKUPS), pickup));
    }
  }

  public int toCome() {
    return waiting.size();
  }

  /** The gate that the next enemy is about to come through, or -1. */
  public int activeGate() {
    return !waiting.isEmpty() && !waiting.get(0).isBoss() && countdown < Ticks.of(0.6) ? gate : -1;
  }

  void tick(Sortie sortie) {
    tick++;
    while (!pickups.isEmpty() && pickups.get(0).tick() <= tick) {
      Pickup pickup = pickups.remove(0).pickup();
      sortie.pickups.add(pickup);
      sortie.emit(BlasterEvent.PICKUP_APPEARED.at(pickup.x(), pickup.y()));
    }
    if (!waiting.isEmpty() && --countdown <= 0) {
      spawn(waiting.get(0), sortie);
      countdown =
          (shortestGap() + rng.below(interval * 3 / 4)) * (sortie.boss().isPresent() ? 2 : 1);
    }
  }

  /** One that the console asks for is one of the mission's own, if it has such a one left. */
  void spawn(Enemy.Kind kind, Sortie sortie) {
    waiting.remove(kind);
    spawned++;
    Enemy enemy = kind.create(GATES.get(gate), GATE_Y);
    sortie.enemies.add(enemy);
    sortie.emit(
        (kind.isBoss() ? BlasterEvent.BOSS_ARRIVED : BlasterEvent.ENEMY_SPAWNED)
            .at(enemy.x, enemy.y, 0, kind));
    gate = rng.below(GATES.size());
  }

  private int shortestGap() {
    return interval * 5 / 8;
  }
}
