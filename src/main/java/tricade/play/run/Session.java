package tricade.play.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Bot;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.Snapshot;
import tricade.core.World;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.View;
import tricade.play.log.Entry;
import tricade.play.log.RunLog;
import tricade.play.log.Segment;
import tricade.store.Board;

/**
 * One run: the only thing that changes a world, by a tick or by a command, and it logs both. The
 * window, {@code run} and the previews all drive a world through it.
 */
public final class Session {
  private final Game game;
  private final Pilots pilots = new Pilots();
  private final List<Event> events = new ArrayList<>();
  private RunParts run;
  private RunLog log;
  private long startedAt = System.currentTimeMillis();
  private Runnable beforeNewRun = () -> {};
  private long changes;
  private Standing standing = Standing.RANKED;

  private boolean paused;

  private boolean touched;
  private Optional<Rival> rival = Optional.empty();

  public Session(Game game, Setup setup) {
    this(game, RunParts.fresh(game, setup), List.of());
  }

  private Session(Game game, RunParts start, List<Segment> earlier) {
    this.game = game;
    run = start;
    log = new RunLog(earlier, run.state());
  }

  /** Goes on from a saved run. Throws a {@link BadInput} if it is damaged or of another game. */
  public static Session restore(Game game, SavedRun saved) {
    Session session = new Session(game, RunParts.of(game, saved), saved.log());
    session.standing = saved.standing();
    session.startedAt = saved.startedAt();

    session.rival = saved.rival();
    session.touched = true;
    return session;
  }

  /** A race that begins in that state of the world, which is where the rival began. */
  public static Session race(Game game, Setup setup, Snapshot start, Rival rival) {
    Session session =
        new Session(
            game, RunParts.of(game, setup, new RunLog.State(start, Snapshot.EMPTY)), List.of());
    session.rival = Optional.of(rival);
    return session;
  }

  /** Lets one tick pass, and returns what happened in it. The list is reused. */
  public List<Event> tick(List<Controls> players) {
    events.clear();
    if (!ended()) {
      // First, so that the log has the bots as they were before they thought about this tick.
      beforeChange();
      List<Controls> controls = pilots.controls(players, run.bots());
      touched |= pilots.botsPlay() || !controls.stream().allMatch(Controls::idle);
      world().tick(controls, events::add);
      log.addTick(controls, pilots.skill(), events);
    }
    view().tick(events);
    view().shake().tick();
    return events;
  }

  /** Lets one tick pass in which the player does nothing. */
  public List<Event> tickIdle() {
    return tick(List.of(Controls.NONE));
  }

  /**
   * Checks a command that changes the world, and returns the task that logs it and carries it out.
   * It is {@code set} or one of the world's commands, which mark the run as changed from the
   * console; or one of its offers, which does not.
   */
  public Command.Task prepare(List<String> words) {
    boolean offered = WorldCommands.isOffered(world(), words);
    Command.Task task = WorldCommands.parse(world(), words);
    return () -> {
      if (offered) {
        touched = true;
      } else {
        markChangedByConsole();
      }
      beforeChange();
      String said = task.perform();
      log.addCommand(world().asLogged(words));
      return said;
    };
  }

  /**
   * Carries out a command that a log holds. Throws a {@link BadInput} if the rules do not allow
   * that.
   */
  public void repeat(Entry.Order order) {
    if (!WorldCommands.isOffered(world(), order.words())) {
      standing = Standing.CHANGED_BY_CONSOLE;
    }
    beforeChange();
    WorldCommands.parseLogged(world(), order.words()).perform();
    log.addCommand(order.words());
  }

  /**
   * Goes back that many ticks, or as far as it can, and returns how many. The run is then no longer
   * ranked.
   */
  public int rewind(int wanted) {
    int ticks = Math.min(wanted, log.reach());
    if (ticks > 0) {
      // The log is cut only once the earlier state has been reached, which can fail.
      run = follow(log.routeBack(ticks));
      log.takeBack(ticks);
      standing = standing.afterRewind();
      changes++;
    }
    return ticks;
  }

  public boolean mayRewind() {
    return rival.isEmpty() && modeInfo().allows(ModeInfo.Feature.REWIND);
  }

  public SavedRun save() {
    RunLog.State state = run.state();
    return new SavedRun(
        game.id(),
        setup(),
        startedAt,
        System.currentTimeMillis(),
        SavedRun.Summary.of(world().status()),
        state.world(),
        state.bots(),
        standing,
        log.segments(),
        rival);
  }

  /**
   * Becomes the saved run, marked as changed from the console. If that throws, nothing has changed.
   */
  public void load(SavedRun saved) {
    begin(RunParts.of(game, saved), saved.log(), Standing.CHANGED_BY_CONSOLE);
    touched = true;
  }

  /** Becomes a fresh run, which can reach the scoreboard like any other. */
  public void restart(Setup next) {
    begin(RunParts.fresh(game, next), List.of(), Standing.ofRestart(next, pilots.botsPlay()));
    touched = false;
  }

  /**
   * The listener is told just before this turns into another run, while it can still be saved as it
   * is: at {@code load}, {@code set mode}, and the first change from the console.
   */
  public void onNewRun(Runnable listener) {
    beforeNewRun = listener;
  }

  public Game game() {
    return game;
  }

  public Setup setup() {
    return run.setup();
  }

  public ModeInfo modeInfo() {
    return game.info(setup().mode());
  }

  /** For reading only. */
  public World world() {
    return run.play().world();
  }

  /** The game's own bot for this world, which is an expert. */
  public Bot bot() {
    return run.play().bot();
  }

  public View view() {
    return run.play().view();
  }

  public RunLog log() {
    return log;
  }

  /** Rises with every tick and command. */
  public long changes() {
    return changes;
  }

  public Board board() {
    return setup().board(game).withAssists(standing == Standing.ASSISTED);
  }

  public Slot slot() {
    return rival.isPresent() ? Slot.RACE : Slot.of(setup(), standing);
  }

  public boolean ended() {
    return world().outcome() != Outcome.PLAYING;
  }

  public Standing standing() {
    return standing;
  }

  /** Present for a race. A change from the console ends the race, and the run goes on alone. */
  public Optional<Rival> rival() {
    return rival;
  }

  /** Whether it earns medals. A race does not, since it plays whatever somebody's file holds. */
  public boolean counts() {
    return standing.counts() && rival.isEmpty();
  }

  /** Whether its score would go on a board. A contest has a winner instead. */
  public boolean reachesBoard() {
    return counts() && !modeInfo().allows(ModeInfo.Feature.CONTEST);
  }

  public void markAssisted() {
    if (standing == Standing.RANKED && !ended()) {
      standing = Standing.ASSISTED;
    }
  }

  public void markChangedByConsole() {
    if (standing != Standing.CHANGED_BY_CONSOLE) {
      beforeNewRun.run();
      standing = Standing.CHANGED_BY_CONSOLE;
      rival = Optional.empty();
      changes++;
    }
  }

  public void letBotPlay(boolean on) {
    letBotPlay(on ? Skill.EXPERT : null);
  }

  /** Null hands the controls back. */
  public void letBotPlay(@Nullable Skill skill) {
    if (skill != null) {
      markChangedByConsole();
    }
    pilots.letBotsPlay(skill);
  }

  public String statusLine() {
    return world()
        .status()
        .line(
            game.id(),
            paused && !ended() ? "paused" : Ids.of(world().outcome()),
            setup().players());
  }

  /** Whether anyone has steered or fired yet. */
  public boolean touched() {
    return touched;
  }

  /**
   * A continue is worth keeping before anyone has steered: it may be all that leads back to its
   * level.
   */
  public boolean worthSaving() {
    return touched
        || ((setup().level() > 1 || setup().checkpoint() > 0)
            && !setup().practice()
            && rival.isEmpty());
  }

  public boolean paused() {
    return paused;
  }

  public void setPaused(boolean on) {
    paused = on;
  }

  public ScriptedControls scripted(int player) {
    return pilots.scripted(player);
  }

  /** The run at the end of that route, which leaves this one as it is. */
  private RunParts follow(RunLog.Route route) {
    RunParts earlier = RunParts.of(game, setup(), route.from());
    World world = earlier.play().world();
    for (RunLog.Step step : route.steps()) {
      if (step.entry() instanceof Entry.Tick tick) {
        Skill skill = step.bots();
        if (skill != null) {
          // They think as they did then, so that they go on as they would have.
          earlier.bots().forEach(bot -> bot.nextControls(skill));
        }
        world.tick(tick.players(), event -> {});
      } else if (step.entry() instanceof Entry.Order order) {
        WorldCommands.parseLogged(world, order.words()).perform();
      }
    }
    // Made anew, so that the view shows the world as it is now.
    return RunParts.of(game, setup(), earlier.state());
  }

  private void begin(RunParts start, List<Segment> earlier, Standing newStanding) {
    beforeNewRun.run();
    run = start;
    standing = newStanding;
    rival = Optional.empty();
    log = new RunLog(earlier, run.state());
    startedAt = System.currentTimeMillis();
    changes++;
  }

  private void beforeChange() {
    changes++;
    log.beforeChange(run::state);
  }
}
