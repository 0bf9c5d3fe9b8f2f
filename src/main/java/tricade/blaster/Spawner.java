package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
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

  void tick(MissionRun run) {
    tick++;
    while (!pickups.isEmpty() && pickups.get(0).tick() <= tick) {
      Pickup pickup = pickups.remove(0).pickup();
      run.pickups.add(pickup);
      run.emit(BlasterEvent.PICKUP_APPEARED.at(pickup.x(), pickup.y()));
    }
    if (!waiting.isEmpty() && --countdown <= 0) {
      spawn(waiting.get(0), run);
      countdown = (shortestGap() + rng.below(interval * 3 / 4)) * (run.boss().isPresent() ? 2 : 1);
    }
  }

  /** One that the console asks for is one of the mission's own, if it has such a one left. */
  void spawn(Enemy.Kind kind, MissionRun run) {
    waiting.remove(kind);
    spawned++;
    Enemy enemy = kind.create(GATES.get(gate), GATE_Y);
    run.enemies.add(enemy);
    run.emit(
        (kind.isBoss() ? BlasterEvent.BOSS_ARRIVED : BlasterEvent.ENEMY_SPAWNED)
            .at(enemy.x, enemy.y, 0, kind));
    gate = rng.below(GATES.size());
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("waiting", waiting, kind -> new Value.Words(kind.name()))
        .putAll(
            "pickups",
            pickups,
            due ->
                Snapshot.builder()
                    .put("tick", due.tick())
                    .put("pickup", due.pickup().snapshot())
                    .build())
        .put("tick", tick)
        .put("countdown", countdown)
        .put("gate", gate)
        .put("spawned", spawned)
        .build();
  }

  void restore(Snapshot saved) {
    waiting.clear();
    waiting.addAll(saved.choices("waiting", Enemy.Kind.class));
    pickups.clear();
    pickups.addAll(
        saved.list(
            "pickups", due -> new Due(due.count("tick"), Pickup.restore(due.part("pickup")))));
    tick = saved.count("tick");
    countdown = saved.count("countdown");
    gate = saved.whole("gate", 0, GATES.size() - 1);
    spawned = saved.count("spawned");
  }

  private int shortestGap() {
    return interval * 5 / 8;
  }
}
