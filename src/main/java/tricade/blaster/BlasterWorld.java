package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Variable;
import tricade.core.World;

/** A run of Blaster, level after level. */
public final class BlasterWorld implements World {
  /** After a stage's boss, with the tally on show. */
  public static final int VICTORY_TICKS = Ticks.of(7.5);

  public static final int ENDING_TICKS = Ticks.of(13);

  private static final int DAILY_STAGES = 2;

  final Battle battle;
  Director director;

  /** The stages of this run, in order. */
  private final transient List<Stage> stages;

  private final Rng rng;
  private final List<Event> events = new ArrayList<>();
  private Outcome outcome = Outcome.PLAYING;
  private String ending = "";
  private int tick;

  /** Counts down between a stage's boss and the next stage. */
  private int victoryTicks;

  /** Counts up during the flight home. */
  private int endingAge;

  private @Nullable LevelResult lastResult;
  private @Nullable Tally lastTally;

  public BlasterWorld(
      BlasterMode mode,
      int firstLevel,
      int checkpoint,
      int players,
      long seed,
      Difficulty difficulty) {
    rng = new Rng(seed);
    List<Stage> chosen = new ArrayList<>(Stage.ALL);
    while (mode == BlasterMode.DAILY && chosen.size() > DAILY_STAGES) {
      chosen.remove(rng.below(chosen.size()));
    }
    stages = List.copyOf(chosen);
    Twist twist = mode == BlasterMode.DAILY ? rng.pick(Twist.DAILY) : Twist.NONE;
    battle = new Battle(mode, twist, players, difficulty, events::add);
    director = begin(Math.min(firstLevel, lastLevel()), checkpoint);
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> listener) {
    if (outcome == Outcome.PLAYING) {
      tick++;
      director.tick(battle);
      if (endingAge == 0) {
        battle.tick(players);
      }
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
        .put("level", director.level())
        .put("victory_ticks", victoryTicks)
        .put("ending_age", endingAge)
        .put("random", rng.state())
        .putIfPresent("last_result", lastResult, LevelResult::snapshot)
        .putIfPresent("last_tally", lastTally, Tally::snapshot)
        .put("director", director.snapshot())
        .put("battle", battle.snapshot())
        .build();
  }

  /** Replaces the state of a new world of the same setup. */
  public BlasterWorld restore(Snapshot saved) {
    outcome = saved.choice("outcome", Outcome.class);
    ending = saved.text("ending");
    tick = saved.count("tick");
    if (mode().staged()) {
      goToLevel(saved.whole("level", 1, lastLevel()));
      ((StageRun) director).clock = saved.part("director").whole("clock", 0, Integer.MAX_VALUE / 2);
    } else {
      director = adopt(Spawner.restore(saved.part("director"), rng));
    }
    victoryTicks = saved.whole("victory_ticks", 0, VICTORY_TICKS);
    endingAge = saved.whole("ending_age", 0, ENDING_TICKS);
    lastResult = LevelResult.restore(saved, "last_result");
    lastTally = saved.has("last_tally") ? Tally.restore(saved.part("last_tally")) : null;
    battle.restore(saved.part("battle"));
    // Last, since making a mission draws random numbers.
    rng.restore(saved.longValue("random"));
    events.clear();
    return this;
  }

  int lastLevel() {
    return switch (mode()) {
      case MISSIONS -> Mission.LAST;
      case ENDLESS -> Integer.MAX_VALUE;
      case VOYAGE, DAILY -> stages.size();
    };
  }

  void goToLevel(int number) {
    director = begin(number, 0);
  }

  private void judge() {
    int killTarget = director instanceof Spawner spawner ? spawner.mission.killTarget() : 0;
    if (battle.atStunLimit()) {
      lose("Stun limit reached: " + Numbers.count(battle.tally.stuns, "stun"));
    } else if (battle.lives == 0) {
      lose("No lives left");
    } else if (endingAge > 0) {
      if (++endingAge >= ENDING_TICKS) {
        goOn();
      }
    } else if (victoryTicks > 0) {
      if (--victoryTicks == 0 && isLastStageOfVoyage()) {
        endingAge = 1;
      } else if (victoryTicks == 0) {
        goOn();
      }
    } else if (director.finished(battle) && battle.tally.kills < killTarget) {
      lose("Only " + battle.tally.kills + " of " + killTarget + " kills");
    } else if (director.finished(battle)) {
      payOut();
      if (mode().staged()) {
        victoryTicks = VICTORY_TICKS;
        List.of(battle.enemies, battle.incoming, battle.bullets).forEach(List::clear);
      } else {
        goOn();
      }
    }
  }

  private void payOut() {
    Tally tally = battle.tally;
    int bonus = tally.bonus(mode());
    battle.ships.forEach(ship -> ship.score += bonus / battle.ships.size());
    lastTally = Tally.restore(tally.snapshot());
    // A medal is for a whole stage, not for its last part after a continue.
    boolean whole = director instanceof StageRun run && tally.ticks == run.clock;
    lastResult =
        new LevelResult(
            director.level(),
            "",
            whole || !mode().staged() ? tally.ticks : 0,
            battle.score() - tally.scoreAtStart,
            bonus,
            tally.percentDestroyed(),
            whole ? tally.medal() : mode().staged() ? Medal.BRONZE : Medal.NONE);
    events.add(BlasterEvent.LEVEL_CLEARED.at(WIDTH / 2.0, HEIGHT / 2.0));
  }

  private void goOn() {
    if (director.level() < lastLevel()) {
      goToLevel(director.level() + 1);
      return;
    }
    outcome = Outcome.WON;
    ending =
        switch (mode()) {
          case VOYAGE -> "The Sovereign has fallen";
          case DAILY -> "Today's stages are flown";
          case MISSIONS, ENDLESS -> "All three missions are flown";
        };
  }

  private void lose(String reason) {
    outcome = Outcome.LOST;
    ending = reason;
    battle.ships.stream()
        .filter(Ship::present)
        .forEach(ship -> events.add(BlasterEvent.PLAYER_KILLED.at(ship.x, ship.y)));
  }

  /** Only Missions tops lives up. Whoever starts late in a voyage is given the power to cope. */
  private Director begin(int number, int checkpoint) {
    events.add(BlasterEvent.LEVEL_STARTED.at(WIDTH / 2.0, HEIGHT / 2.0));
    battle.clear();
    victoryTicks = 0;
    endingAge = 0;
    if (!mode().staged()) {
      battle.lives =
          mode() == BlasterMode.MISSIONS ? Math.max(battle.lives, mode().lives) : battle.lives;
      return adopt(
          new Spawner(
              mode() == BlasterMode.MISSIONS
                  ? Mission.ofCampaign(number)
                  : Mission.ofEndless(number, rng),
              rng));
    }
    Stage stage = stages.get(number - 1);
    int start = mode() == BlasterMode.DAILY ? 1 : checkpoint;
    int rank = Stage.ALL.indexOf(stage);
    battle.levelPace = 0.9 + 0.175 * rank;
    battle.ships.forEach(
        ship ->
            battle.setWeaponLevel(
                ship, Math.max(ship.weaponLevel, rank > 1 ? 3 : rank + start > 0 ? 2 : 1)));
    return new StageRun(number, stage, start);
  }

  private Spawner adopt(Spawner spawner) {
    battle.levelPace = spawner.mission.pace();
    battle.stunLimit = spawner.mission.stunLimit();
    return spawner;
  }

  public BlasterMode mode() {
    return battle.mode;
  }

  public Twist twist() {
    return battle.twist;
  }

  public Battle battle() {
    return battle;
  }

  public Director director() {
    return director;
  }

  public List<Stage> stages() {
    return stages;
  }

  /** The ticks left before the next stage; zero during play. */
  public int victoryTicks() {
    return victoryTicks;
  }

  /** How long the flight home has lasted; zero before it. */
  public int endingAge() {
    return endingAge;
  }

  public boolean isLastStageOfVoyage() {
    return mode() == BlasterMode.VOYAGE && director.level() == lastLevel();
  }

  /** That of the level that was cleared last. */
  public Optional<Tally> lastTally() {
    return Optional.ofNullable(lastTally);
  }

  @Override
  public Optional<LevelResult> lastResult() {
    return Optional.ofNullable(lastResult);
  }

  @Override
  public int checkpoint() {
    return director instanceof StageRun run ? run.checkpoint() : 0;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public Status status() {
    return new Status(
        tick, director.level(), battle.score(), battle.lives, BlasterConsole.details(battle));
  }

  @Override
  public List<Command> commands() {
    return BlasterConsole.commands(this);
  }

  @Override
  public List<Variable> variables() {
    return BlasterConsole.variables(this);
  }

  @Override
  public String ending() {
    return ending;
  }

  @Override
  public List<String> objective() {
    List<String> lines = new ArrayList<>(director.briefing());
    Tally tally = battle.tally;
    if (twist() != Twist.NONE) {
      lines.set(lines.size() - 1, twist().rule());
    }
    lines.add(
        director instanceof Spawner spawner
            ? Numbers.count(tally.kills, "kill")
                + ", "
                + Numbers.count(tally.stuns, "stun")
                + ", "
                + spawner.toCome()
                + " to come"
            : tally.percentDestroyed() + "% destroyed, longest chain " + tally.longestChain);
    return lines;
  }
}
