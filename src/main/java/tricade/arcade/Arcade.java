package tricade.arcade;

import java.awt.desktop.QuitResponse;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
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
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.input.Gamepads;
import tricade.input.InputQueue;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.replay.Replay;
import tricade.play.save.SavedRuns;
import tricade.screen.GameCard;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.store.Home;
import tricade.store.WindowPlace;
import tricade.store.pack.PackImport;
import tricade.window.FrameMeter;
import tricade.window.GameWindow;
import tricade.window.Loop;
import tricade.window.ScreenRunner;

/** The running program: the game window with its loop, the editor, and the background threads. */
public class Arcade implements Host, GameWindow.Listener {

  private final InputQueue input = new InputQueue();
  private final CompletableFuture<GameWindow> opening;

  private final Mixer mixer = new Mixer(System::nanoTime);
  private final Speaker speaker = new Speaker(mixer, SystemDevice::open);
  private final Gamepads gamepads;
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
            () -> GameWindow.make(input, this), task -> new Thread(task, "window").start());
    wiring =
        new Wiring(
            games.apply(home),
            home,
            this,
            mixer,
            input,
            Executors.newSingleThreadExecutor(task -> background("writer", task)),
            output);
    navigator = wiring.navigator();
    gamepads = wiring.gamepads();
    runner = wiring.runner();
    editor = new EditorLink(wiring, this::window, this::stop);
    crashLog = new CrashLog(home);
    loop = new Loop(runner, input, failure -> report(Thread.currentThread(), failure));
  }

  public void openMenu() {
    navigator.showMenu();
    start(wiring.files().settings().fullscreen, null);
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
    start(fullscreen || wiring.files().settings().fullscreen, script);
  }

  public void watch(Replay replay) {
    navigator.show(wiring.replay(replay));
    start(wiring.files().settings().fullscreen, null);
  }

  /** Opens a saved run, paused. */
  public void resume(SavedRuns.Kept kept, boolean fullscreen, @Nullable String script) {
    wiring
        .launcher()
        .resume(new SavedRuns.Kept(wiring.game(kept.game().id()), kept.file(), kept.run()))
        .ifPresent(play -> navigator.show(play.interrupted()));
    start(fullscreen || wiring.files().settings().fullscreen, script);
  }

  public void bench(
      Screen screen, FrameMeter benchMeter, boolean fullscreen, @Nullable String script) {
    meter = benchMeter;
    navigator.show(screen);
    show(fullscreen, script);
  }

  private void start(boolean fullscreen, @Nullable String script) {
    rememberPlace();
    show(fullscreen, script);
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

  public void edit(@Nullable Path path) {
    if (path != null && !Files.exists(path)) {
      throw BadInput.cannot("open", path, new NoSuchFileException(path.toString()));
    }
    rememberPlace();
    run(window -> editor.openAlone(path));
  }

  /**
   * Refusing would also call off a log-out, so it is refused only to ask about something unsaved.
   */
  @Override
  public void systemQuit(QuitResponse response) {
    CompletableFuture<Void> unused =
        CompletableFuture.supplyAsync(() -> wiring.exit().saveAll().isEmpty(), runner::request)
            .thenApplyAsync(saved -> saved && !editor.hasUnsavedWork(), SwingUtilities::invokeLater)
            .thenAcceptAsync(
                safe -> {
                  if (safe) {
                    response.performQuit();
                  } else {
                    response.cancelQuit();
                    quit();
                  }
                });
  }

  @Override
  public void moved(WindowPlace place) {
    runner.request(
        () -> {
          wiring.files().settings().window = place;
          wiring.files().settingsFile().save();
        });
  }

  @Override
  public Optional<String> soundProblem() {
    return speaker.problem();
  }

  public void quit() {
    runner.request(runner::quit);
  }

  @Override
  public void showWindow() {
    SwingUtilities.invokeLater(() -> window().show());
  }

  @Override
  public void exit() {
    SwingUtilities.invokeLater(
        () -> {
          if (editor.mayQuit()) {
            stop();
          }
        });
  }

  @Override
  public void openEditor(@Nullable Parsed<?> level) {
    SwingUtilities.invokeLater(() -> editor.open(level));
  }

  @Override
  public void setFullscreen(boolean on) {
    wiring.files().settings().fullscreen = on;
    SwingUtilities.invokeLater(() -> window().setFullscreen(on));
  }

  @Override
  public void fullscreenToggled(boolean on) {
    runner.request(() -> wiring.files().settings().fullscreen = on);
  }

  @Override
  public void lookForPads() {
    gamepads.lookAgain();
  }

  @Override
  public void importPack(@Nullable Path file) {
    SwingUtilities.invokeLater(
        () ->
            Optional.ofNullable(file)
                .or(() -> window().chooseFile("Import a zip or an LBreakout set"))
                .ifPresent(this::dropped));
  }

  /** Ends the loop without asking anything. */
  public void stop() {
    loop.stop();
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

    background("mixer", speaker).start();
    background("gamepads", gamepads).start();
    try {
      loop.run(window, meter);
    } finally {
      speaker.stop();
      gamepads.stop();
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

  private static Thread background(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }

  private void closeWindows() {
    editor.dispose();
    window().close();
  }

  @Override
  public void closeBoxClicked() {
    if (editor.alone()) {
      // This window is only for the editor's test play, so closing it is the same as Esc.
      input.keyDown(KeyEvent.VK_ESCAPE, false);
      input.keyUp(KeyEvent.VK_ESCAPE);
    } else {
      quit();
    }
  }

  @Override
  public void dropped(Path file) {
    try {
      if (Replay.isReplay(file)) {
        Replay replay = Replay.read(file);
        runner.request(() -> showDropped(replay));
        return;
      }
      PackImport.Result result =
          PackImport.install(file, wiring.files().home(), Game.contentTypes(wiring.games()));
      result.summary().forEach(wiring.notices()::post);
      result.errors().forEach(wiring.notices()::post);
    } catch (BadInput e) {
      wiring.notices().post(e.getMessage());
    }
  }

  private void showDropped(Replay replay) {
    try {
      navigator.show(wiring.replay(replay));
    } catch (BadInput e) {
      wiring.notices().post(e.getMessage());
    }
  }

  private GameWindow window() {
    try {
      return opening.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput bad ? bad : e;
    }
  }
}
