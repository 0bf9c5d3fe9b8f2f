package tricade.invaders.onslaught;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.content.RunContent;
import tricade.core.Bounds;
import tricade.core.Choice;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Outcome;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Variable;
import tricade.core.Victory;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.invaders.waves.Wave;
import tricade.invaders.waves.WaveNumbers;
import tricade.language.Message;
import tricade.shipped.ShippedNames;
import tricade.shipped.ShippedTitles;

/** A run of Onslaught, wave after wave and world after world. */
public final class OnslaughtWorld implements World {
  /** From a boss's death to the next world's first wave. */
  public static final int FLIGHT_TICKS = Ticks.of(9);

  /** The flight home after the last world. */
  public static final int ENDING_TICKS = Ticks.of(12);

  /** A script that knows nothing of the choice must not wait for ever. */
  private static final int CHOICE_TICKS = Ticks.of(30);

  final Field field;
  private final transient WaveNumbers numbers;
  private final Twist twist;

  private final List<Event> events = new ArrayList<>();
  Assault assault;

  /** The wave, counted through all worlds. */
  private int level;

  /** Which world that is in, from 0, and which of its waves, from 1. */
  private int planetIndex;

  private int waveOfPlanet;

  private int tick;

  private final Victory victory = new Victory("flight_ticks", FLIGHT_TICKS, ENDING_TICKS);

  private boolean won;

  /** In practice of a boss, the run ends with it. */
  private transient boolean bossAlone;

  private @Nullable LevelResult lastResult;

  /** Open between two worlds. */
  private @Nullable Choice<Refit> choice;

  public OnslaughtWorld(
      RunContent content,
      int firstLevel,
      int players,
      int spareLives,
      long seed,
      OnslaughtRules rules) {
    numbers = new WaveNumbers(PlanetType.WORLDS.read(content).levels());
    Snapshot.check(lastLevel() > 0, "levels");
    twist = Twist.of(content);
    field =
        new Field(
            players,
            1 + 2 * players + spareLives,
            rules,
            twist.modifiers,
            content.random(seed),
            events::add);
    assault = begin(Math.min(firstLevel, lastLevel()), true);
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> listener) {
    if (outcome() != Outcome.PLAYING) {
      return;
    }
    tick++;
    if (choice != null) {
      choose(choice, players);
    } else {
      fly(players);
    }
    events.forEach(listener);
    events.clear();
  }

  private void fly(List<Controls> players) {
    field.fly(players, !flying());
    if (!flying()) {
      field.tally.ticks++;
      assault.tick(field);
      field.boss().ifPresent(boss -> boss.tick(field));
    }
    field.collide();
    judge();
  }

  private void choose(Choice<Refit> open, List<Controls> players) {
    open.tick(players, field::refit);
    if (open.over()) {
      goToLevel(level + 1);
    }
  }

  @Override
  public Snapshot snapshot() {
    return field
        .save(victory.save(Snapshot.builder()))
        .put("level", level)
        .put("tick", tick)
        .put("won", won)
        .putIfPresent("choice", choice, Choice::snapshot)
        .putIfPresent("last_result", lastResult, LevelResult::snapshot)
        .put("assault", assault.snapshot())
        .build();
  }

  /** Replaces the state of a new world of the same setup. */
  public OnslaughtWorld restore(Snapshot saved) {
    assault = begin(saved.whole("level", 1, lastLevel()), true);
    events.clear();
    tick = saved.counter("tick");
    victory.restore(saved);
    won = saved.flag("won");
    lastResult = LevelResult.restore(saved, "last_result");
    assault.restore(saved.part("assault"));
    field.restore(saved, assault.groups().size());
    choice = Choice.restore(saved, Refit.class, field.fighters.size());
    field.ground = flying() ? Ground.HARMLESS : assault.ground();
    Snapshot.check(choice == null || level < lastLevel(), "choice");
    return this;
  }

  private void judge() {
    if (field.lives == 0) {
      return;
    }
    if (victory.running()) {
      if (victory.tick(!story().isEmpty())) {
        goOn();
      }
    } else if (assault.finished(field) && waveOfPlanet == planet().waves().size()) {
      payOut();
    } else if (assault.finished(field)) {
      assault = begin(level + 1, false);
    }
  }

  private void goOn() {
    if (level == lastLevel() || bossAlone) {
      won = true;
    } else if (field.rules.growth()
        && field.fighters.stream().noneMatch(fighter -> fighter.lacking().isEmpty())) {
      choice =
          new Choice<>(
              field.fighters.stream()
                  .map(fighter -> Choice.draw(fighter.lacking(), field.rng))
                  .toList(),
              CHOICE_TICKS);
    } else {
      goToLevel(level + 1);
    }
  }

  void goToLevel(int number) {
    assault = begin(number, true);
  }

  private void payOut() {
    WorldTally tally = field.tally;
    int bonus = tally.bonus();
    field.fighters.forEach(fighter -> fighter.earn(bonus / field.fighters.size()));
    lastResult = tally.result(level, field.score());
    field.figures.noteMedal(tally.medal());
    victory.begin();
    field.ground = Ground.HARMLESS;
    field.aliens.clear();
    field.enemyShots.clear();
    events.add(InvadersEvent.WORLD_CLEARED.at(WIDTH / 2.0, HEIGHT / 2.0));
  }

  private Assault begin(int number, boolean newWorld) {
    level = number;
    planetIndex = numbers.planetOf(number);
    waveOfPlanet = number - numbers.first(planetIndex) + 1;
    victory.reset();
    choice = null;
    if (newWorld) {
      field.beginWorld(planet(), waveOfPlanet == 1);
    }
    field.beginWave(planet(), wave());
    events.add(InvadersEvent.WAVE_STARTED.at(WIDTH / 2.0, Boss.Y));
    field.boss().ifPresent(boss -> events.add(InvadersEvent.BOSS_ARRIVED.at(boss.x, Boss.Y)));
    Assault begun = new Assault(wave(), planet().hazard());
    field.ground = begun.ground();
    return begun;
  }

  /**
   * Gives each ship those refits in place of any that it was issued, if there are some; and perhaps
   * has the run end with its first world.
   */
  public OnslaughtWorld begunWith(List<List<String>> owned, boolean onlyTheBoss) {
    bossAlone = onlyTheBoss;
    for (Fighter fighter :
        field.fighters.subList(0, Math.min(owned.size(), field.fighters.size()))) {
      fighter.refits.clear();
      owned
          .get(fighter.player)
          .forEach(id -> fighter.refits.add(Ids.parse(id, "refit", Refit.ALL)));
    }
    return this;
  }

  @Override
  public List<List<String>> upgrades() {
    return field.fighters.stream().map(fighter -> Ids.all(fighter.refits())).toList();
  }

  @Override
  public List<List<Message>> upgradeLabels() {
    return field.fighters.stream()
        .map(fighter -> fighter.refits().stream().map(Refit::label).toList())
        .toList();
  }

  int lastLevel() {
    return numbers.last();
  }

  public List<Planet> planets() {
    return numbers.planets();
  }

  public Planet planet() {
    return planets().get(planetIndex);
  }

  /** The one that follows this, if any. */
  public Optional<Planet> nextPlanet() {
    return planets().stream().skip(planetIndex + 1L).findFirst();
  }

  /** From 1. */
  public int waveOfPlanet() {
    return waveOfPlanet;
  }

  /** From 0. */
  public int setOfWave() {
    return assault.set();
  }

  public Wave wave() {
    return planet().waves().get(waveOfPlanet() - 1);
  }

  public Wave.Angle angle() {
    return wave().hasBoss() ? wave().angle() : field.twist.angle.orElse(wave().angle());
  }

  public Message waveName() {
    return wave()
        .boss()
        .map(boss -> ShippedNames.withArticle(ShippedNames.BOSSES.of(boss)))
        .orElse(
            wave().name().isEmpty()
                ? msg("Wave %d", waveOfPlanet)
                : ShippedTitles.of(wave().name()));
  }

  /** What is told on the flight home; empty unless that follows this world. */
  public List<String> story() {
    return nextPlanet().isEmpty() ? planet().heading().story() : List.of();
  }

  /** Whether the fighting in this world is over. */
  public boolean flying() {
    return victory.running() || won || choice != null;
  }

  /** How long the flight home has lasted; zero before it. */
  public int endingAge() {
    return victory.endingAge();
  }

  public Optional<Choice<Refit>> choice() {
    return Optional.ofNullable(choice);
  }

  @Override
  public boolean bossMet() {
    return wave().hasBoss();
  }

  public Twist twist() {
    return twist;
  }

  public Field field() {
    return field;
  }

  /** The ticks left of the flight to the next world; zero during play. */
  public int flightTicks() {
    return victory.ticksLeft();
  }

  @Override
  public Optional<LevelResult> lastResult() {
    return Optional.ofNullable(lastResult);
  }

  @Override
  public int firstLevelOfMedal() {
    return numbers.first(planetIndex);
  }

  @Override
  public RunFigures figures() {
    return field.figures;
  }

  @Override
  public Outcome outcome() {
    return won ? Outcome.WON : field.lives > 0 ? Outcome.PLAYING : Outcome.LOST;
  }

  @Override
  public Status status() {
    return new Status(tick, level, field.score(), field.lives, OnslaughtConsole.details(this));
  }

  @Override
  public List<Command> commands() {
    return OnslaughtConsole.commands(this);
  }

  @Override
  public List<Variable> variables() {
    return List.of(
        Variable.count("lives", new Bounds(1, 99), field::lives, lives -> field.lives = lives));
  }

  @Override
  public Message verdict() {
    return new OnslaughtTexts(this).verdict();
  }

  @Override
  public List<Message> goals() {
    return new OnslaughtTexts(this).goals();
  }
}
