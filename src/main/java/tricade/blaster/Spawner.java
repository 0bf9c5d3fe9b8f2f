package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.blaster.mode.Mission;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Course;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Formation;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Stage;
import tricade.content.shooter.ShooterType;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;
import tricade.language.Message;

/**
 * Sends a mission's enemies through its gates in flights, and its power-ups, each at its time. It
 * also draws formations from any stages that the run has.
 */
public final class Spawner implements Director {
  public static final int GATE_Y = 96;
  public static final List<Integer> GATES = List.of(200, 490, 790, 1080);
  private static final int LEAD_IN = Ticks.of(2);

  private static final int TICKS_IN_FLIGHT = 12;

  /** The next flight does not wait for its time once the field has so many fewer than a flight. */
  private static final int THINNED_BY = 3;

  private static final int GATE_WARNING = Ticks.of(0.6);
  private static final List<String> FLIGHT_PATHS = List.of("muster", "patrol", "weave");

  /** A power-up that comes once so many enemies have been sent. */
  private record Due(int sent, Pickup pickup) {}

  final Mission mission;
  private final transient List<Stage> stages;
  private final List<EnemyType> waiting;
  private final List<Due> pickups = new ArrayList<>();
  private final Rng rng;
  private int tick;
  private int countdown = LEAD_IN;
  private int gate;

  /** How many of the flight that is coming out have done so. */
  private int inFlight;

  private int flights;

  Spawner(Mission mission, List<Stage> stages, Rng rng) {
    this.mission = mission;
    this.stages = stages;
    this.rng = rng;
    waiting = new ArrayList<>(mission.roster());
    gate = rng.below(GATES.size());
    int count = Power.OF_MISSIONS.size();
    int first = rng.below(count);
    for (int i = 0; i < count; i++) {
      pickups.add(
          new Due(
              mission.flight() / 2 + i * (waiting.size() - mission.flight()) / count,
              Pickup.waiting(
                  Power.OF_MISSIONS.get((first + i) % count),
                  rng.between(120, World.WIDTH - 120),
                  rng.between(340, 520))));
    }
  }

  public Mission mission() {
    return mission;
  }

  @Override
  public int level() {
    return mission.number();
  }

  @Override
  public List<Message> briefing() {
    return mission.briefing();
  }

  @Override
  public int killTarget() {
    return mission.killTarget();
  }

  public int toCome() {
    return waiting.size();
  }

  /** The gate that the next enemy is about to come through, or -1. */
  public int activeGate() {
    return !waiting.isEmpty() && !waiting.get(0).isBoss() && countdown <= GATE_WARNING ? gate : -1;
  }

  /** The power-up that comes next, whose hatch is on the field already. */
  public Optional<Pickup> nextPickup() {
    return pickups.stream().findFirst().map(Due::pickup);
  }

  @Override
  public void tick(Battle battle) {
    tick++;
    while (!pickups.isEmpty()
        && pickups.get(0).sent() <= mission.roster().size() - waiting.size()) {
      Pickup pickup = pickups.remove(0).pickup();
      battle.pickups.add(pickup);
      battle.emit(BlasterEvent.PICKUP_APPEARED.at(pickup.x(), pickup.y()));
    }
    if (waiting.isEmpty()) {
      return;
    }
    if (battle.enemies.size() <= mission.flight() - THINNED_BY
        && tick > LEAD_IN
        && battle.boss().isEmpty()) {
      countdown = Math.min(countdown, GATE_WARNING);
    }
    if (--countdown <= 0) {
      sendNext(battle);
    }
    if (!stages.isEmpty() && tick % ticksAFormation() == 0 && battle.boss().isEmpty()) {
      sendFormation(battle);
    }
  }

  @Override
  public boolean finished(Battle battle) {
    return waiting.isEmpty() && battle.deserted();
  }

  /** One that the console asks for is one of the mission's own, if it has such a one left. */
  Enemy spawn(EnemyType kind, Battle battle) {
    waiting.remove(kind);
    Enemy enemy = Enemy.of(kind, GATES.get(gate), GATE_Y, battle);
    enemy.head(0, Steering.CHASE_SPEED);
    battle.enter(enemy);
    if (!kind.isBoss()) {
      battle.emit(BlasterEvent.ENEMY_SPAWNED.about(kind, enemy.x, enemy.y, 0));
    }
    return enemy;
  }

  private void sendNext(Battle battle) {
    Enemy enemy = spawn(waiting.get(0), battle);
    if (enemy.kind == EnemyKind.CHASER) {
      boolean right = enemy.x > World.WIDTH / 2.0;
      enemy.course =
          new Course(
              battle.curves.of(FLIGHT_PATHS.get(flights % FLIGHT_PATHS.size())),
              right ? World.WIDTH - enemy.x : enemy.x,
              right,
              1.3 * Steering.CHASE_SPEED);
    }
    if (!(enemy instanceof Boss) && ++inFlight < mission.flight()) {
      // A flight comes out of two gates by turns, so that no one line of fire meets it all.
      gate = (gate + GATES.size() / 2) % GATES.size();
      countdown = TICKS_IN_FLIGHT;
      return;
    }
    // Formations fill a longer pause.
    countdown =
        (stages.isEmpty() ? 1 : 2) * mission.flight() * mission.interval() * 5 / 8
            + rng.below(mission.interval());
    inFlight = 0;
    flights++;
    gate = (gate + 1 + rng.below(GATES.size() - 1)) % GATES.size();
  }

  /** From the first stage in the first two waves, and from one more with every second wave. */
  private void sendFormation(Battle battle) {
    boolean supply = tick / ticksAFormation() % 8 == 1;
    List<Formation> choices =
        stages.stream()
            .limit((mission.number() + 1) / 2)
            .flatMap(Stage::formations)
            .filter(
                formation ->
                    formation.on().has(battle.difficulty)
                        && !formation.kind().onGround()
                        && supply == formation.cargo().isPresent())
            .toList();
    if (!choices.isEmpty()) {
      new Launches(battle).send(rng.pick(choices));
    }
  }

  private int ticksAFormation() {
    return Math.max(12, Ticks.of(28.0 / (mission.number() + 7)));
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("mission", mission.snapshot())
        .putAll("waiting", waiting, kind -> new Value.Words(kind.id()))
        .putAll(
            "pickups",
            pickups,
            due ->
                Snapshot.builder()
                    .put("sent", due.sent())
                    .put("pickup", due.pickup().snapshot())
                    .build())
        .put("tick", tick)
        .put("countdown", countdown)
        .put("gate", gate)
        .put("in_flight", inFlight)
        .put("flights", flights)
        .build();
  }

  static Spawner restore(Snapshot saved, ShooterType.Carried<Stage, BossDesign> content, Rng rng) {
    Spawner spawner =
        new Spawner(
            Mission.restore(saved.part("mission"), content.shared()), content.levels(), rng);
    spawner.waiting.clear();
    spawner.waiting.addAll(Mission.restoreTypes(saved, "waiting", content.shared()));
    spawner.pickups.clear();
    spawner.pickups.addAll(
        saved.list(
            "pickups", due -> new Due(due.whole("sent"), Pickup.restore(due.part("pickup")))));
    spawner.tick = saved.counter("tick");
    spawner.countdown = saved.counter("countdown");
    spawner.gate = saved.whole("gate", 0, GATES.size() - 1);
    spawner.inFlight = saved.tuned("in_flight", 0, spawner.mission.flight());
    spawner.flights = saved.counter("flights");
    return spawner;
  }
}
