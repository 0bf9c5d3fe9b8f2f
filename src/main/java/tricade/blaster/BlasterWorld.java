package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.blaster.mode.BlasterMode;
import tricade.blaster.mode.Fitting;
import tricade.blaster.mode.ModeRules;
import tricade.blaster.mode.Twist;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.RunContent;
import tricade.core.Choice;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Variable;
import tricade.core.Victory;
import tricade.core.World;
import tricade.language.Message;

/** A run of Blaster, level after level. */
public final class BlasterWorld implements World {
  /** After a stage's boss, with the tally on show. */
  public static final int VICTORY_TICKS = Ticks.of(7.5);

  public static final int ENDING_TICKS = Ticks.of(13);

  /** A script that knows nothing of the choice must not wait for ever. */
  private static final int CHOICE_TICKS = Ticks.of(30);

  final Battle battle;
  Director director;

  private final BlasterMode mode;

  private final Twist twist;
  private final transient LevelSequence levels;

  private final Rng rng;
  private final RunFigures figures;
  private final List<Event> events = new ArrayList<>();
  private Outcome outcome = Outcome.PLAYING;

  private int tick;

  /** In practice of a boss, the run ends with the first level. */
  private final transient boolean bossAlone;

  private final Victory victory = new Victory("victory_ticks", VICTORY_TICKS, ENDING_TICKS);

  private @Nullable LevelResult lastResult;
  private @Nullable Tally lastTally;

  /** Open between two stages. */
  private @Nullable Choice<Fitting> choice;

  public BlasterWorld(
      BlasterMode mode,
      RunContent carried,
      int firstLevel,
      int checkpoint,
      int players,
      long seed,
      Difficulty difficulty,
      Edition edition) {
    ModeRules rules = mode.rules(edition);
    this.mode = mode;

    bossAlone = checkpoint == AT_BOSS;
    figures = new RunFigures(rules.arms().grow() ? RunFigures.Feat.CHAIN : RunFigures.Feat.KILLS);

    twist = Twist.of(carried);
    rng = carried.random(seed);
    battle = new Battle(rules, twist.modifiers, players, difficulty, events::add);
    levels = new LevelSequence(battle, StageType.STAGES.read(carried), edition, rng);
    Snapshot.check(lastLevel() > 0, "levels");
    director = begin(Math.min(firstLevel, lastLevel()), checkpoint);
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> listener) {
    if (outcome == Outcome.PLAYING) {
      tick++;
      if (choice != null) {
        choose(choice, players);
      } else {
        fly(players);
      }
      events.forEach(listener);
      events.clear();
    }
  }

  private void fly(List<Controls> players) {
    director.tick(battle);
    if (endingAge() == 0) {
      battle.tick(players);
    }
    figures.noteStreak(battle.chain.length);
    events.stream()
        .filter(
            event ->
                event.kind() == BlasterEvent.ENEMY_KILLED
                    || event.kind() == BlasterEvent.BOSS_KILLED)
        .forEach(kill -> figures.noteHit());
    judge();
  }

  private void choose(Choice<Fitting> open, List<Controls> players) {
    open.tick(players, battle::fit);
    if (open.over()) {
      goToLevel(director.level() + 1);
    }
  }

  @Override
  public Snapshot snapshot() {
    return victory
        .save(Snapshot.builder())
        .put("outcome", outcome)
        .put("tick", tick)
        .put(RunFigures.KEY, figures.snapshot())
        .put("level", director.level())
        .put("random", rng.state())
        .putIfPresent("last_result", lastResult, LevelResult::snapshot)
        .putIfPresent("last_tally", lastTally, Tally::snapshot)
        .putIfPresent("choice", choice, Choice::snapshot)
        .put("director", director.snapshot())
        .put("battle", battle.snapshot())
        .build();
  }

  /** Replaces the state of a new world of the same setup. */
  public BlasterWorld restore(Snapshot saved) {
    outcome = saved.choice("outcome", Outcome.class);

    tick = saved.counter("tick");
    if (director instanceof StageRun) {
      goToLevel(saved.whole("level", 1, lastLevel()));

    } else {
      director = levels.restoreMission(saved.part("director"));
    }
    victory.restore(saved);
    figures.restoreFrom(saved);
    lastResult = LevelResult.restore(saved, "last_result");
    lastTally = saved.has("last_tally") ? Tally.restore(saved.part("last_tally")) : null;
    battle.restore(saved.part("battle"));
    if (director instanceof StageRun run) {
      run.restore(saved.part("director"), battle);
    }
    choice = Choice.restore(saved, Fitting.class, battle.ships.size());
    Snapshot.check(choice == null || director.level() < lastLevel(), "choice");
    // Last, since making a mission draws random numbers.
    rng.restore(saved.longValue("random"));
    events.clear();
    return this;
  }

  int lastLevel() {
    return levels.last();
  }

  void goToLevel(int number) {
    director = begin(number, 0);
  }

  private void judge() {
    if (battle.atStunLimit() || battle.lives == 0) {
      lose();
    } else if (victory.running()) {
      if (victory.tick(!story().isEmpty())) {
        goOn();
      }
    } else if (director.finished(battle)) {
      endLevel();
    }
  }

  private void endLevel() {
    if (battle.tally.kills < director.killTarget()) {
      lose();
      return;
    }
    payOut();
    if (director instanceof StageRun) {
      victory.begin();
      List.of(battle.enemies, battle.incoming, battle.bullets).forEach(List::clear);
    } else {
      goOn();
    }
  }

  private void payOut() {
    Tally tally = battle.tally;
    int bonus = tally.bonus(battle.rules);
    battle.ships.forEach(ship -> ship.earn(bonus / battle.ships.size()));
    lastTally = Tally.restore(tally.snapshot());
    // A medal is for a whole stage, not for its last part after a continue.
    boolean whole = !(director instanceof StageRun run) || run.whole();
    Medal medal = director instanceof Spawner ? Medal.NONE : whole ? tally.medal() : Medal.BRONZE;
    figures.noteMedal(medal);
    lastResult =
        new LevelResult(
            director.level(),
            "",
            whole ? tally.ticks : 0,
            Math.max(0, battle.score() - tally.scoreAtStart),
            bonus,
            tally.percentDestroyed(),
            medal);
    events.add(BlasterEvent.LEVEL_CLEARED.at(WIDTH / 2.0, HEIGHT / 2.0));
  }

  private void goOn() {
    if (director.level() == lastLevel() || bossAlone) {
      outcome = Outcome.WON;
    } else if (battle.rules.arms().fittings()
        && battle.ships.stream().noneMatch(ship -> ship.fittings.lacking().isEmpty())) {
      choice =
          new Choice<>(
              battle.ships.stream().map(ship -> Choice.draw(ship.fittings.lacking(), rng)).toList(),
              CHOICE_TICKS);
    } else {
      goToLevel(director.level() + 1);
    }
  }

  private Director begin(int number, int checkpoint) {
    events.add(BlasterEvent.LEVEL_STARTED.at(WIDTH / 2.0, HEIGHT / 2.0));
    victory.reset();
    choice = null;
    return levels.begin(number, checkpoint);
  }

  private void lose() {
    outcome = Outcome.LOST;
    battle.ships.stream()
        .filter(Ship::present)
        .forEach(ship -> events.add(BlasterEvent.PLAYER_KILLED.at(ship.x, ship.y)));
  }

  /**
   * Gives each ship those fittings in place of any that it was issued. With none it does nothing.
   */
  public BlasterWorld fitted(List<List<String>> owned) {
    for (Ship ship : battle.ships.subList(0, Math.min(owned.size(), battle.ships.size()))) {
      int before = ship.fittings.extraBombs();
      ship.fittings.replace(
          owned.get(ship.player).stream()
              .map(id -> Ids.parse(id, "fitting", Fitting.ALL))
              .toList());
      ship.bombs += ship.fittings.extraBombs() - before;
    }
    return this;
  }

  @Override
  public List<List<String>> upgrades() {
    return battle.ships.stream().map(ship -> Ids.all(ship.fittings.all())).toList();
  }

  @Override
  public List<List<Message>> upgradeLabels() {
    return battle.ships.stream()
        .map(ship -> ship.fittings.all().stream().map(Fitting::label).toList())
        .toList();
  }

  public BlasterMode mode() {
    return mode;
  }

  public Optional<Choice<Fitting>> choice() {
    return Optional.ofNullable(choice);
  }

  @Override
  public boolean bossMet() {
    return director instanceof StageRun run && run.progress() == 1;
  }

  public Twist twist() {
    return twist;
  }

  public Battle battle() {
    return battle;
  }

  public Director director() {
    return director;
  }

  public List<Stage> stages() {
    return levels.content().levels();
  }

  /** The ticks left before the next stage; zero during play. */
  public int victoryTicks() {
    return victory.ticksLeft();
  }

  /** How long the flight home has lasted; zero before it. */
  public int endingAge() {
    return victory.endingAge();
  }

  /** What is told on the flight home; empty unless that follows this level. */
  public List<String> story() {
    return director instanceof StageRun run && run.level() == lastLevel()
        ? run.stage().heading().story()
        : List.of();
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
    return director.checkpoint();
  }

  @Override
  public RunFigures figures() {
    return figures;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public Status status() {
    return new Status(
        tick, director.level(), battle.score(), battle.lives, BlasterConsole.details(this));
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
  public Message verdict() {
    return new BlasterTexts(this).verdict();
  }

  @Override
  public List<Message> goals() {
    return new BlasterTexts(this).goals();
  }
}
