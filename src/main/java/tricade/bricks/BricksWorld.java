package tricade.bricks;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.LevelResult;
import tricade.core.Outcome;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Variable;
import tricade.language.Message;
import tricade.shipped.ShippedTitles;

/** A run of Bricks through a list of levels. */
public final class BricksWorld implements RoundWorld {
  private static final Message SKIP = msg("Skip this level");

  /** Finds levels for the {@code level} command. */
  public interface Finder {
    List<Level> find(String nameOrPath);

    List<String> names();

    /** Has the run carry those levels from now on, and returns their id. */
    String carry(List<Level> levels);

    /** The levels that the run carries under that id. */
    List<Level> carried(String id);
  }

  private final Run run;
  private final @Nullable Finder finder;
  private List<Level> levels;

  /**
   * The id of the levels, if the console has replaced those that the run began with; else empty.
   */
  private String loadedId = "";

  private int index;
  private Round round;
  private @Nullable LevelResult lastResult;
  private final RunFigures figures = new RunFigures(RunFigures.Feat.COMBO);
  private Outcome outcome = Outcome.PLAYING;

  /** Starts at the level of that index. Without a finder, the console loads only by number. */
  public BricksWorld(
      List<Level> levels, int first, long seed, Difficulty difficulty, @Nullable Finder finder) {
    this(levels, first, 1, seed, difficulty, Edition.LATEST, finder);
  }

  public BricksWorld(
      List<Level> levels,
      int first,
      int players,
      long seed,
      Difficulty difficulty,
      Edition edition,
      @Nullable Finder finder) {
    this.finder = finder;
    this.levels = levels;
    run = Run.of(players, seed, difficulty, edition, modifiers -> {});
    index = first;
    round = beginRound(List.of());
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> events) {
    if (outcome != Outcome.PLAYING) {
      return;
    }
    run.countTick();
    round.tick(players);
    figures.noteStreak(run.totals().combo);
    // The last brick counts before the last ball, should both go in one tick.
    if (round.finished()) {
      payBonus();
      nextRound();
    } else if (round.outOfBalls() && !round.loseLife()) {
      outcome = Outcome.LOST;
    }
    run.report(events);
  }

  @Override
  public Snapshot snapshot() {
    return run.save(Snapshot.builder().put("outcome", outcome))
        .put("loaded", loadedId)
        .put("index", index)
        .put(RunFigures.KEY, figures.snapshot())
        .putIfPresent("last_result", lastResult, LevelResult::snapshot)
        .put("round", round.snapshot())
        .build();
  }

  /** Replaces the state of a new world that was given the same levels and difficulty. */
  public BricksWorld restore(Snapshot saved) {
    if (saved.has("levels")) { // Release 2 kept loaded levels in every snapshot.
      replaceLevels(levelsOf(saved.texts("levels")));
    } else if (saved.has("loaded") && !saved.text("loaded").isEmpty()) {
      loadedId = saved.text("loaded");
      levels = finder().carried(loadedId);
    }
    outcome = saved.choice("outcome", Outcome.class);
    run.restore(saved, outcome);
    index = saved.whole("index", 0, levels.size() - 1);
    lastResult = LevelResult.restore(saved, "last_result");
    figures.restoreFrom(saved);
    keepLevelOf(saved.part("round"));
    round = Round.restore(run, levels.get(index), saved.part("round"));
    return this;
  }

  @Override
  public Round round() {
    return round;
  }

  public Totals totals() {
    return run.totals();
  }

  /** From 1. */
  public int roundNumber() {
    return index + 1;
  }

  public List<Level> levels() {
    return levels;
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
    Totals totals = run.totals();
    return new Status(
        totals.tick,
        roundNumber(),
        totals.score(),
        totals.lives,
        BricksConsole.details(round, 0, List.of()));
  }

  @Override
  public List<Command> commands() {
    return BricksConsole.commands(this, finder);
  }

  /** The log names the levels that were found by the id under which the run carries them. */
  @Override
  public List<String> asLogged(List<String> words) {
    return words.get(0).equals("level") && !(words.size() == 2 && words.get(1).matches("\\d+"))
        ? List.of(BricksConsole.LOADED, loadedId, Integer.toString(roundNumber()))
        : words;
  }

  @Override
  public List<Command> loggedCommands() {
    return Stream.concat(
            BricksConsole.commands(this, null).stream(), BricksConsole.ofLogs(this).stream())
        .toList();
  }

  @Override
  public List<Command> offers() {
    return round.maySkip()
        ? List.of(
            Command.plain(
                "skip",
                SKIP.english(),
                () -> {
                  nextRound();
                  return "";
                }))
        : List.of();
  }

  @Override
  public Message titleOf(Command offer) {
    return SKIP;
  }

  @Override
  public List<Variable> variables() {
    return BricksConsole.variables(round);
  }

  @Override
  public Optional<LevelResult> lastResult() {
    return Optional.ofNullable(lastResult);
  }

  @Override
  public Message verdict() {
    return outcome != Outcome.WON
        ? msg("No lives left")
        : round.live()
            ? msg("The last round is behind you")
            // Translators: %s is a boss's name, of any gender; the article may be left out.
            : msg("The %s has fallen", round.level.rules().boss().label());
  }

  @Override
  public List<Message> goals() {
    return List.of(
        msg(
            "Round %1$d of %2$d: %3$s",
            roundNumber(), levels.size(), ShippedTitles.of(round.level.name())),
        round.objective());
  }

  static List<Level> levelsOf(List<String> texts) {
    Snapshot.check(texts.size() <= Pack.MAX_LEVELS, "levels");
    return LevelType.levelsOf(RunContent.of("", texts));
  }

  /** The levels that the run carries under that id; the empty id is of those in play. */
  List<Level> carried(String id) {
    return id.equals(loadedId) ? levels : finder().carried(id);
  }

  void load(List<Level> newLevels, int newIndex) {
    replaceLevels(newLevels);
    index = newIndex;
    round = beginRound(List.of());
  }

  /** Unlike {@link #load} it compares no levels, which takes long in a large pack. */
  void loadCarried(String id, int newIndex) {
    levels = carried(id);
    loadedId = id;
    index = newIndex;
    round = beginRound(List.of());
  }

  private void replaceLevels(List<Level> newLevels) {
    if (!playAlike(newLevels, levels)) {
      loadedId = finder().carry(newLevels);
      levels = finder().carried(loadedId);
    }
  }

  /** A round of release 1 or 2 holds its level, which may differ from the one in the run's list. */
  private void keepLevelOf(Snapshot round) {
    if (round.has("level")) {
      List<Level> asSaved = new ArrayList<>(levels);
      asSaved.set(index, levelsOf(List.of(round.text("level"))).get(0));
      replaceLevels(asSaved);
    }
  }

  private static boolean playAlike(List<Level> some, List<Level> others) {
    return some.equals(others)
        || LevelType.LEVELS.carried("", some).equals(LevelType.LEVELS.carried("", others));
  }

  private Finder finder() {
    if (finder == null) {
      throw new BadInput("this run cannot load other levels");
    }
    return finder;
  }

  /** A level that had nothing to break earns nothing. */
  private void payBonus() {
    if (round.level.hasSomethingToBreak()) {
      lastResult = round.payBonus(roundNumber());
      figures.noteMedal(lastResult.medal());
    }
  }

  /** Goes on to the next round, or to the end. */
  private void nextRound() {
    if (index + 1 == levels.size()) {
      outcome = Outcome.WON;
    } else {
      index++;
      round = beginRound(round.paddles.all);
    }
  }

  private Round beginRound(List<Paddle> before) {
    return run.begin(levels.get(index), roundNumber(), before);
  }
}
