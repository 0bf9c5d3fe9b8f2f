package tricade.arcade;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.audio.Mixer;
import tricade.audio.Speaker;
import tricade.audio.SystemDevice;
import tricade.content.Pack;
import tricade.core.BadInput;
import tricade.input.InputQueue;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.replay.Replay;
import tricade.play.save.SavedRuns;
import tricade.screen.Daemons;
import tricade.screen.GameCard;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.store.Home;
import tricade.store.WindowPlace;
import tricade.window.FrameMeter;
import tricade.window.GameWindow;
import tricade.window.Loop;
import tricade.window.ScreenRunner;
import tricade.window.WindowThread;

/** The running program: the game window with its loop, the editor, and the background threads. */
public class Arcade {

  private final InputQueue input = new InputQueue();
  private final GameWindow.Listener windowEvents = new WindowEvents(this, input);
  private final CompletableFuture<GameWindow> opening;

  private final Mixer mixer = new Mixer(System::nanoTime);
  private final Speaker speaker = new Speaker(mixer, SystemDevice::open);
  private final Host host = new DesktopHost(this, speaker);
  private final Wiring wiring;
  private final Navigator navigator;
  private final ScreenRunner runner;
  private final Consumer<String> errors;
  private final Loop loop;
  private final CrashLog crashLog;
  private final EditorLink editor;
  private FrameMeter meter = new FrameMeter();

  /**
   * Opens the home folder, and makes the window without showing it.
   *
   * @param output takes what a start-up script prints
   * @param errors takes what could not be saved as the program ends
   */
  public Arcade(
      Home home,
      Function<Home, List<GameCard>> games,
      Consumer<String> output,
      Consumer<String> errors) {
    this.errors = errors;

    // The window is made on its own thread while this one loads the art.
    opening =
        CompletableFuture.supplyAsync(
            () -> GameWindow.make(input, windowEvents), task -> new WindowThread(task).start());
    wiring =
        new Wiring(
            games.apply(home),
            home,
            host,
            mixer,
            input,
            Executors.newSingleThreadExecutor(task -> Daemons.thread("writer", task)),
            output);
    navigator = wiring.navigator();
    runner = wiring.runner();
    editor = new EditorLink(wiring, this::window, this::stop);
    crashLog = new CrashLog(home);
    loop = new Loop(runner, input, failure -> report(Thread.currentThread(), failure));
  }

  public void openMenu() {
    navigator.showMenu();
    start(false, null);
  }

  /** Opens the menu, and then that file as if it had been dropped on the window. */
  public void open(Path file) {
    if (!Files.exists(file)) {
      throw BadInput.failed(msg("cannot open %s", file), new NoSuchFileException(file.toString()));
    }
    navigator.showMenu();
    new FileOpener(wiring).open(file);
    start(false, null);
  }

  public void play(
      String gameId,
      @Nullable Pack<?> pack,
      OptionalLong seed,
      boolean fullscreen,
      @Nullable String script) {
    Game game = wiring.game(gameId);
    Setup setup = wiring.setups().of(game).playing(game, pack);
    wiring.launcher().startUnasked(game, setup.withSeed(seed.orElse(setup.seed())));
    start(fullscreen, script);
  }

  public void watch(Replay replay) {
    navigator.show(wiring.replay(replay));
    start(false, null);
  }

  /** Opens a saved run, paused. */
  public void resume(SavedRuns.Kept kept, boolean fullscreen, @Nullable String script) {
    wiring
        .launcher()
        .resume(new SavedRuns.Kept(wiring.game(kept.game().id()), kept.file(), kept.run()))
        .ifPresent(play -> navigator.show(play.interrupted()));
    start(fullscreen, script);
  }

  public void edit(@Nullable Path path) {
    if (path != null && !Files.exists(path)) {
      throw BadInput.failed(msg("cannot open %s", path), new NoSuchFileException(path.toString()));
    }

    rememberPlace();
    run(window -> editor.openAlone(path));
  }

  public void bench(
      Screen screen, FrameMeter benchMeter, boolean fullscreen, @Nullable String script) {
    meter = benchMeter;
    navigator.show(screen);
    show(fullscreen, script);
  }

  /** Opens the window as it was left, or else in fullscreen if that is asked for. */
  private void start(boolean fullscreen, @Nullable String script) {
    rememberPlace();
    show(fullscreen || wiring.files().settings().fullscreen, script);
  }

  private void rememberPlace() {
    GameWindow window = window();
    WindowPlace place = wiring.files().settings().window;
    SwingUtilities.invokeLater(() -> window.rememberPlace(place));
  }

  private void show(boolean fullscreen, @Nullable String script) {
    if (script != null) {
      runner.runScript(script);
    }
    run(
        window -> {
          window.show();
          window.setFullscreen(fullscreen);
        });
  }

  /** Quits as the player does, with a question if something cannot be saved. */
  public void quit() {
    runner.request(runner::quit);
  }

  /** Ends the loop without asking anything. */
  public void stop() {
    loop.stop();
  }

  public GameWindow.Listener windowEvents() {
    return windowEvents;
  }

  public Host host() {
    return host;
  }

  GameWindow window() {
    try {
      return opening.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput bad ? bad : e;
    }
  }

  EditorLink editor() {
    return editor;
  }

  public Wiring wiring() {
    return wiring;
  }

  public Navigator navigator() {
    return navigator;
  }

  public ScreenRunner runner() {
    return runner;
  }

  private void run(Consumer<GameWindow> firstStep) {
    GameWindow window = window();
    SwingUtilities.invokeLater(() -> firstStep.accept(window));
    Thread.setDefaultUncaughtExceptionHandler(this::report);
    CompletableFuture<Boolean> stored = new CompletableFuture<>();
    // A log-out or Ctrl+C still stores the run, the settings and the drafts.
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  stop();
                  stored.completeOnTimeout(false, 3, TimeUnit.SECONDS).join();
                }));

    // Opening the devices would hold the first picture up.
    loop.afterFirstFrame(
        () -> {
          Daemons.thread("mixer", speaker).start();
          Daemons.thread("gamepads", wiring.gamepads()).start();
        });
    try {
      loop.run(window, meter);
    } finally {
      speaker.stop();
      wiring.gamepads().stop();
      runner.close().forEach(errors);
      CompletableFuture.runAsync(this::closeWindows, SwingUtilities::invokeLater).join();
      stored.complete(true);
    }
  }

  /** Logs an unexpected exception, drafts the editor's work, and tells the player. */
  private String report(Thread thread, Throwable failure) {
    String message = crashLog.write(thread, failure);
    wiring.notices().post(message);
    SwingUtilities.invokeLater(() -> editor.reportFault(message));
    return message;
  }

  private void closeWindows() {
    editor.dispose();
    window().close();
  }
}
