package tricade.bricks.ascent;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksConsole;
import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.bricks.RoundActions;
import tricade.bricks.RoundWorld;
import tricade.bricks.Run;
import tricade.bricks.Totals;
import tricade.bricks.level.Modifiers;
import tricade.core.Choice;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.Variable;
import tricade.language.Message;

/**
 * A run of Ascent: a round, then upgrades, then the way on, up to the last boss. Two players share
 * one build and one route.
 */
public final class AscentWorld implements RoundWorld {
  /** Time to see the last brick go, and the tally. */
  private static final int CLEARED_TICKS = Ticks.of(2.2);

  private static final int BONUS_POINTS = 100;

  /** For the coloured bricks of each step. */
  private static final List<Integer> EXTRA_HITS =
      List.of(0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 7, 7, 7);

  /** What is going on. */
  public enum Stage {
    ROUND,
    CLEARED,
    UPGRADE,
    ROUTE
  }

  private final transient AscentMap map;
  private final Tier tier;
  private final long seed;
  private final Build build = new Build();
  private final Run run;
  private final RunFigures figures = new RunFigures(RunFigures.Feat.COMBO);

  /** The lane of each step so far; the last is where the player is. */
  private final List<Integer> path = new ArrayList<>(List.of(AscentMap.MIDDLE));

  private AscentRound current;
  private Stage stage = Stage.ROUND;
  private Outcome outcome = Outcome.PLAYING;
  private int pause;
  private int picksLeft;
  private @Nullable Choice<Perk> upgradeChoice;
  private @Nullable Choice<Stop> routeChoice;
  private @Nullable LevelResult cleared;

  public AscentWorld(AscentMap map, Tier tier, int players, long seed, Difficulty difficulty) {
    this.map = map;
    this.tier = tier;
    this.seed = seed;
    run = Run.of(players, seed, difficulty, Edition.LATEST, this::modify);

    run.totals().gainLives(tier.extraLives());
    current = begin(List.of());
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> events) {
    if (outcome != Outcome.PLAYING) {
      return;
    }
    run.countTick();
    List<Controls> together =
        List.of(players.stream().limit(run.players()).reduce(Controls.NONE, Controls::plus));
    if (upgradeChoice != null) {
      upgradeChoice.tick(together, this::takeUpgrade);
    } else if (routeChoice != null) {
      routeChoice.tick(together, this::takeRoute);
    } else if (stage == Stage.ROUND) {
      play(players);
    } else if (--pause <= 0) {
      offerNext();
    }
    run.report(events);
  }

  @Override
  public Round round() {
    return current.round();
  }

  public AscentRound current() {
    return current;
  }

  public AscentMap map() {
    return map;
  }

  public Tier tier() {
    return tier;
  }

  public long seed() {
    return seed;
  }

  public Build build() {
    return build;
  }

  public Stage stage() {
    return stage;
  }

  /** From 0. */
  public int step() {
    return path.size() - 1;
  }

  public List<Integer> path() {
    return Collections.unmodifiableList(path);
  }

  public AscentMap.Place place() {
    return map.at(step(), path.get(step()));
  }

  public List<AscentMap.Place> waysOn() {
    return map.waysOn(step(), place().lane());
  }

  public Optional<Choice<Perk>> upgradeChoice() {
    return Optional.ofNullable(upgradeChoice);
  }

  public Optional<Choice<Stop>> routeChoice() {
    return Optional.ofNullable(routeChoice);
  }

  public Optional<Choice<?>> choice() {
    return Optional.<Choice<?>>ofNullable(upgradeChoice).or(this::routeChoice);
  }

  public int picksLeft() {
    return picksLeft;
  }

  /**
   * What the last round earned. It is no {@link #lastResult}, since a generated round keeps no
   * records.
   */
  public Optional<LevelResult> cleared() {
    return Optional.ofNullable(cleared);
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public RunFigures figures() {
    return figures;
  }

  @Override
  public Status status() {
    Totals totals = run.totals();
    return new Status(
        totals.tick(),
        step() + 1,
        totals.score(),
        totals.lives(),
        BricksConsole.details(round(), choice().map(Choice::onOffer).orElse(0), build.perks()));
  }

  @Override
  public List<Command> commands() {
    return AscentConsole.commands(this);
  }

  @Override
  public List<Variable> variables() {
    return BricksConsole.variables(round());
  }

  @Override
  public Message verdict() {
    return outcome == Outcome.WON
        ? msg("You stand on the summit")
        : msg("You fell in act %d", step() / AscentMap.STEPS_AN_ACT + 1);
  }

  @Override
  public List<Message> goals() {
    return List.of(
        msg(
            "Tier %1$d, seed %2$d, step %3$d of %4$d",
            tier.number(), seed, step() + 1, AscentMap.STEPS),
        switch (stage) {
          case ROUND ->
              current.bonus().map(bonus -> bonus.game().task()).orElse(round().objective());
          case CLEARED, UPGRADE -> msg("Choose an upgrade");
          case ROUTE -> msg("Choose the way on");
        });
  }

  @Override
  public Snapshot snapshot() {
    return run.save(Snapshot.builder().put("outcome", outcome))
        .putAll("path", path, lane -> new Value.Whole(lane))
        .put("stage", stage)
        .put("pause", pause)
        .put("picks_left", picksLeft)
        .put("build", build.snapshot())
        .putIfPresent("choice", choice().orElse(null), Choice::snapshot)
        .putIfPresent("cleared", cleared, LevelResult::snapshot)
        .put(RunFigures.KEY, figures.snapshot())
        .put("current", current.snapshot())
        .build();
  }

  /** Replaces the state of a new world that was given the same map, tier and players. */
  public AscentWorld restore(Snapshot saved) {
    outcome = saved.choice("outcome", Outcome.class);
    path.clear();
    path.addAll(saved.wholes("path"));
    Snapshot.check(
        !path.isEmpty()
            && path.size() <= AscentMap.STEPS
            && path.stream().allMatch(lane -> lane >= 0 && lane < AscentMap.LANES),
        "path");
    stage = saved.choice("stage", Stage.class);
    Snapshot.check(stage == Stage.ROUND || path.size() < AscentMap.STEPS, "stage");
    pause = saved.tuned("pause", 0, CLEARED_TICKS);
    picksLeft = saved.tuned("picks_left", 0, Perk.ALL.size());
    build.restore(saved.part("build"));
    upgradeChoice = stage == Stage.UPGRADE ? Choice.restore(saved, Perk.class, 1) : null;
    routeChoice = stage == Stage.ROUTE ? Choice.restore(saved, Stop.class, 1) : null;
    Snapshot.check(routeChoice == null || routeChoice.onOffer() == waysOn().size(), "choice");
    cleared = LevelResult.restore(saved, "cleared");
    figures.restoreFrom(saved);
    run.restore(saved, outcome);
    current = AscentRound.restore(run, build, place(), saved.part("current"));
    return this;
  }

  /** Bricks get tougher as the build grows. */
  private void modify(Modifiers modifiers) {
    tier.modify(modifiers);
    build.modify(modifiers);
    modifiers.extraHits = EXTRA_HITS.get(step());
  }

  private void play(List<Controls> players) {
    current.tick(players);
    figures.noteStreak(run.totals().combo());
    Optional<BonusRound> bonus = current.bonus();
    if (bonus.isPresent()) {
      bonus.filter(BonusRound::over).ifPresent(this::endBonusGame);
    } else if (round().finished()) {
      endRound();
    } else if (round().outOfBalls() && !round().loseLife()) {
      outcome = Outcome.LOST;
    }
  }

  private void endRound() {
    cleared = round().payBonus(step() + 1);
    figures.noteMedal(cleared.medal());

    leavePlace(place().stop().upgrades);
  }

  private void endBonusGame(BonusRound bonus) {
    int points = bonus.won() ? BONUS_POINTS : 0;
    run.totals().addShared(points, run.players());
    announce(bonus.won() ? AscentEvent.BONUS_WON : AscentEvent.BONUS_MISSED, points, "");
    leavePlace(bonus.won() ? place().stop().upgrades : 0);
  }

  private void leavePlace(int picks) {
    if (path.size() == AscentMap.STEPS) {
      outcome = Outcome.WON;
    } else {
      stage = Stage.CLEARED;
      pause = CLEARED_TICKS;
      picksLeft += picks;
    }
  }

  private void offerNext() {
    upgradeChoice = null;
    routeChoice = null;
    List<Perk> offers = offeredPerks();
    if (picksLeft > 0 && !offers.isEmpty()) {
      stage = Stage.UPGRADE;
      upgradeChoice = new Choice<>(List.of(offers), 0);
    } else if (waysOn().size() > 1) {
      stage = Stage.ROUTE;
      routeChoice = new Choice<>(List.of(waysOn().stream().map(AscentMap.Place::stop).toList()), 0);
    } else {
      enter(waysOn().get(0).lane());
    }
  }

  /**
   * They follow from the seed and the choices alone, so friends who choose alike are offered the
   * same however they play.
   */
  private List<Perk> offeredPerks() {
    Rng own = new Rng(new Rng(seed + 1009L * step() + picksLeft).below(Integer.MAX_VALUE));
    return own.shuffled(Perk.ALL).stream()
        .filter(perk -> !build.has(perk))
        .limit(tier.offers())
        .toList();
  }

  void takeUpgrade(Perk perk, int player) {
    picksLeft--;
    grant(perk);
    offerNext();
  }

  void grant(Perk perk) {
    build.add(perk);
    picksLeft += perk.spec.furtherPicks;
    run.totals().gainLives(perk.spec.lives);
    new RoundActions(round()).refreshModifiers();
    announce(AscentEvent.UPGRADE_TAKEN, 0, Ids.of(perk));
  }

  void takeRoute(Stop stop, int player) {
    announce(AscentEvent.ROUTE_CHOSEN, 0, Ids.of(stop));
    enter(waysOn().get(requireNonNull(routeChoice).hands().get(0).cursor()).lane());
  }

  private void enter(int lane) {
    path.add(lane);
    upgradeChoice = null;
    routeChoice = null;
    stage = Stage.ROUND;
    current = begin(round().paddles());
    if (place().stop() == Stop.REPAIR) {
      run.totals().gainLives(1);
      announce(AscentEvent.REPAIRED, 1, "");
      leavePlace(0);
    }
  }

  private AscentRound begin(List<Paddle> before) {
    return new AscentRound(
        run, build, place().stop(), run.begin(place().level(), step() + 1, before));
  }

  /** To the first plain round of that step, or else its boss. */
  void jumpTo(int number) {
    path.clear();
    path.addAll(Collections.nCopies(number - 1, AscentMap.MIDDLE));
    enter(
        map.rows().get(number - 1).stream()
            .min(Comparator.comparing(AscentMap.Place::stop))
            .orElseThrow()
            .lane());
  }

  private void announce(AscentEvent kind, int amount, String subject) {
    run.events().add(new Event(kind, WIDTH / 2.0, HEIGHT / 2.0, amount, subject));
  }
}
