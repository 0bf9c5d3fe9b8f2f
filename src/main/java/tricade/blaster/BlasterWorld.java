package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Variable;
import tricade.core.World;

/** A run of Blaster: three missions, or waves without end. */
public final class BlasterWorld implements World {
  private static final int LEAST_LIVES = 12;
  private static final int LAST_WAVE_TO_JUMP_TO = 99;
  private static final int MOST_ENEMIES = 200;

  /** The two ways to play. */
  public enum Mode {
    MISSIONS,
    ENDLESS
  }

  private final Mode mode;
  private final Difficulty difficulty;
  private final Rng rng;
  private final List<Event> events = new ArrayList<>();
  private MissionRun run;
  private Outcome outcome = Outcome.PLAYING;
  private String ending = "";
  private int earlierPoints;
  private int tick;

  public BlasterWorld(Mode mode, int firstLevel, long seed, Difficulty difficulty) {
    this.mode = mode;
    this.difficulty = difficulty;
    rng = new Rng(seed);
    run = startMission(firstLevel);
    run.ship.lives = LEAST_LIVES;
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> listener) {
    if (outcome == Outcome.PLAYING) {
      tick++;
      run.tick(players.get(0));
      judge();
      events.forEach(listener);
      events.clear();
    }
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("outcome", outcome)
        .put("ending", ending)
        .put("tick", tick)
        .put("earlier_points", earlierPoints)
        .put("random", rng.state())
        .put("mission", run.mission.snapshot())
        .put("run", run.snapshot())
        .build();
  }

  /** Replaces the state of a new world of the same mode and difficulty. */
  public BlasterWorld restore(Snapshot saved) {
    outcome = saved.choice("outcome", Outcome.class);
    ending = saved.text("ending");
    tick = saved.count("tick");
    earlierPoints = saved.count("earlier_points");
    run = new MissionRun(Mission.restore(saved.part("mission")), difficulty, rng, events::add);
    run.restore(saved.part("run"));
    // Last, since making a mission draws random numbers.
    rng.restore(saved.longValue("random"));
    events.clear();
    return this;
  }

  private void judge() {
    Mission mission = run.mission;
    if (run.atStunLimit()) {
      lose("Stun limit reached: " + Numbers.count(run.stuns, "stun"));
    } else if (run.ship.lives == 0) {
      lose("No lives left");
    } else if (run.allGone() && run.kills < mission.killTarget()) {
      lose("Only " + run.kills + " of " + mission.killTarget() + " kills");
    } else if (run.allGone()) {
      events.add(BlasterEvent.LEVEL_CLEARED.at(run.ship.x, run.ship.y));
      if (mode == Mode.MISSIONS && mission.number() == Mission.LAST) {
        outcome = Outcome.WON;
        ending = "All three missions are flown";
      } else {
        goToLevel(mission.number() + 1);
      }
    }
  }

  private void lose(String reason) {
    outcome = Outcome.LOST;
    ending = reason;
    events.add(BlasterEvent.PLAYER_KILLED.at(run.ship.x, run.ship.y));
  }

  /** Endless tops no lives up, or it could never end. */
  private void goToLevel(int number) {
    Ship before = run.ship;
    earlierPoints += run.points;
    run = startMission(number);
    run.ship.x = before.x;
    run.ship.y = before.y;
    run.ship.lives = mode == Mode.MISSIONS ? Math.max(before.lives, LEAST_LIVES) : before.lives;
  }

  private MissionRun startMission(int number) {
    events.add(BlasterEvent.LEVEL_STARTED.at(WIDTH / 2.0, HEIGHT / 2.0));
    return new MissionRun(
        mode == Mode.MISSIONS ? Mission.ofCampaign(number) : Mission.ofEndless(number, rng),
        difficulty,
        rng,
        events::add);
  }

  public Mode mode() {
    return mode;
  }

  public MissionRun run() {
    return run;
  }

  public int score() {
    return earlierPoints + run.points;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public Status status() {
    Ship ship = run.ship;
    return new Status(
        tick,
        run.mission.number(),
        score(),
        ship.lives,
        List.of(
            Status.pair("player_x", ship.x),
            Status.pair("player_y", ship.y),
            Status.pair("speed", ship.speed()),
            Status.pair("tint", Ids.of(ship.tint())),
            Status.pair("effect", ship.power().map(Ids::of).orElse("none")),
            Status.pair("kills", run.kills),
            Status.pair("stuns", run.stuns),
            Status.pair("spawned", run.spawner.spawned),
            Status.pair("enemies", run.enemies.size())));
  }

  @Override
  public List<Command> commands() {
    return List.of(
        Command.numberedLevel(
            mode == Mode.MISSIONS ? Mission.LAST : LAST_WAVE_TO_JUMP_TO, this::goToLevel),
        Command.withChoice(
            "give",
            "power-up",
            "Acts as if that power-up had been touched",
            Power.ALL,
            power ->
                run.give(power)
                    ? ""
                    : Ids.label(power)
                        + " cannot be taken while "
                        + Ids.of(run.ship.power().orElseThrow())
                        + " runs."),
        Command.withChoice("spawn", "kind", "Lets one enemy in", Enemy.Kind.ALL, this::spawn));
  }

  /** Lets one enemy in now, or says why not. */
  private String spawn(Enemy.Kind kind) {
    if (run.enemies.size() >= MOST_ENEMIES) {
      return "There are " + MOST_ENEMIES + " enemies already.";
    }
    run.spawner.spawn(kind, run);
    return "";
  }

  @Override
  public List<Variable> variables() {
    Ship ship = run.ship;
    return List.of(
        Variable.count("lives", Ship.LIVES, ship::lives, lives -> ship.lives = lives),
        Variable.number("player_x", Ship.ACROSS, ship::x, x -> ship.x = x),
        Variable.number("player_y", Ship.DOWN, ship::y, y -> ship.y = y));
  }

  @Override
  public String ending() {
    return ending;
  }

  @Override
  public List<String> objective() {
    List<String> lines = new ArrayList<>(run.mission.briefing());
    lines.add(
        Numbers.count(run.kills, "kill")
            + ", "
            + Numbers.count(run.stuns, "stun")
            + ", "
            + run.spawner.toCome()
            + " to come");
    return lines;
  }
}
