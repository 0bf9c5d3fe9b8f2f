package tricade.bench;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tricade.arcade.Arcade;
import tricade.arcade.Wiring;
import tricade.core.Difficulty;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.play.save.Autosave;
import tricade.play.save.Progress;
import tricade.play.save.SavedRuns;
import tricade.screen.Screen;
import tricade.screen.run.RunDriver;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.window.FrameMeter;

/**
 * {@code bench frames}: the bot plays in the real window, run after run. Autosave runs as in play,
 * but into a temporary folder.
 */
public final class FrameBench implements Screen {
  /**
   * The first frame stands, untimed, while the window opens, as it does while a player reads it.
   */
  private static final int LEAD_IN = Ticks.of(2);

  private final FrameMeter meter;
  private final Function<Session, RunDriver> drivers;
  private final Game game;
  private final Runnable done;
  private final SavedRuns savedRuns;
  private final Progress progress;
  private int leadIn = LEAD_IN;
  private int ticksLeft;
  private int runs;
  private int earlierSaves;
  private RunDriver driver;
  private Autosave autosave;

  private FrameBench(Arcade arcade, String gameId, int ticks, Home scratch) {
    Wiring wiring = arcade.wiring();
    drivers = wiring::driver;
    game = wiring.game(gameId);
    done = arcade::stop;
    meter = new FrameMeter(ticks);
    ticksLeft = ticks;
    savedRuns = new SavedRuns(scratch, wiring.files().writes(), wiring.notices()::post);
    progress = new Progress(scratch, wiring.files().writes(), wiring.notices()::post);
    driver = nextRun();
    autosave = Autosave.ofNew(driver.session(), savedRuns, progress);
  }

  /** Returns the figures, as one line. */
  public static String run(
      Arcade arcade, String gameId, int seconds, boolean fullscreen, @Nullable String script) {
    Home scratch = new Home(Disk.temporaryFolder());
    try {
      FrameBench bench = new FrameBench(arcade, gameId, Ticks.of(seconds), scratch);
      arcade.bench(bench, bench.meter, fullscreen, script);
      return bench.meter.summary()
          + " "
          + Status.pair("autosaves", bench.earlierSaves + bench.autosave.saves());
    } finally {
      Disk.deleteFolder(scratch.folder());
    }
  }

  @Override
  public void tick(Input input) {
    if (leadIn-- > 0) {
      meter.reset();
      return;
    }
    if (driver.session().ended()) {
      earlierSaves += autosave.saves();
      driver = nextRun();
      autosave = Autosave.ofNew(driver.session(), savedRuns, progress);
    }
    autosave.afterTick(driver.tick(Input.NONE));
    if (--ticksLeft == 0) {
      done.run();
    }
  }

  @Override
  public void draw(Frame frame) {
    driver.draw(frame, 0);
  }

  @Override
  public boolean inPlay() {
    return true;
  }

  @Override
  public Optional<Session> session() {
    return Optional.of(driver.session());
  }

  private RunDriver nextRun() {
    Session next = new Session(game, Setup.of(++runs, game.modes().get(0), Difficulty.NORMAL));
    next.letBotPlay(true);
    return drivers.apply(next);
  }
}
