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
  private Sortie sortie;
  private Outcome outcome = Outcome.PLAYING;
  private String ending = "";
  private int earlierPoints;
  private int tick;

  public BlasterWorld(Mode mode, int firstLevel, long seed, Difficulty difficulty) {
    this.mode = mode;
    this.difficulty = difficulty;
    rng = new Rng(seed);
    sortie = newSortie(firstLevel);
    sortie.ship.lives = LEAST_LIVES;
  }

  @Override
  public void tick(Controls controls, Consumer<Event> listener) {
    if (outcome == Outcome.PLAYING) {
      tick++;
      sortie.tick(controls);
      judge();
      events.forEach(listener);
      events.clear();
    }
  }

  private void judge() {
    Mission mission = sortie.mission;
    if (sortie.atStunLimit()) {
      lose("Stun limit reached: " + Numbers.count(sortie.stuns, "stun"));
    } else if (sortie.ship.lives == 0) {
      lose("No lives left");
    } else if (sortie.allGone() && sortie.kills < mission.killTarget()) {
      lose("Only " + sortie.kills + " of " + mission.killTarget() + " kills");
    } else if (sortie.allGone()) {
      events.add(BlasterEvent.LEVEL_CLEARED.at(sortie.ship.x, sortie.ship.y));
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
    events.add(BlasterEvent.PLAYER_KILLED.at(sortie.ship.x, sortie.ship.y));
  }

  /** Endless tops no lives up, or it could never end. */
  private void goToLevel(int number) {
    Ship before = sortie.ship;
    earlierPoints += sortie.points;
    sortie = newSortie(number);
    sortie.ship.x = before.x;
    sortie.ship.y = before.y;
    sortie.ship.lives = mode == Mode.MISSIONS ? Math.max(before.lives, LEAST_LIVES) : before.lives;
  }

  private Sortie newSortie(int number) {
    events.add(BlasterEvent.LEVEL_STARTED.at(WIDTH / 2.0, HEIGHT / 2.0));
    return new Sortie(
        mode == Mode.MISSIONS ? Mission.ofCampaign(number) : Mission.ofEndless(number, rng),
        difficulty,
        rng,
        events::add);
  }

  public Mode mode() {
    return mode;
  }

  public Sortie sortie() {
    return sortie;
  }

  public int score() {
    return earlierPoints + sortie.points;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public Status status() {
    Ship ship = sortie.ship;
    return new Status(
        tick,
        sortie.mission.number(),
        score(),
        ship.lives,
        List.of(
            Status.pair("player_x", ship.x),
            Status.pair("player_y", ship.y),
            Status.pair("speed", ship.speed()),
            Status.pair("tint", Ids.of(ship.tint())),
            Status.pair("effect", ship.power().map(Ids::of).orElse("none")),
            Status.pair("kills", sortie.kills),
            Status.pair("stuns", sortie.stuns),
            Status.pair("spawned", sortie.spawner.spawned),
            Status.pair("enemies", sortie.enemies.size())));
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
                sortie.give(power)
                    ? ""
                    : Ids.label(power)
                        + " cannot be taken while "
                        + Ids.of(sortie.ship.power().orElseThrow())
                        + " runs."),
        Command.withChoice("spawn", "kind", "Lets one enemy in", Enemy.Kind.ALL, this::spawn));
  }

  /** Lets one enemy in now, or says why not. */
  public String spawn(Enemy.Kind kind) {
    if (sortie.enemies.size() >= MOST_ENEMIES) {
      return "There are " + MOST_ENEMIES + " enemies already.";
    }
    sortie.spawner.spawn(kind, sortie);
    return "";
  }

  @Override
  public List<Variable> variables() {
    Ship ship = sortie.ship;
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
    List<String> lines = new ArrayList<>(sortie.mission.briefing());
    lines.add(
        Numbers.count(sortie.kills, "kill")
            + ", "
            + Numbers.count(sortie.stuns, "stun")
            + ", "
            + sortie.spawner.toCome()
            + " to come");
    return lines;
  }
}
