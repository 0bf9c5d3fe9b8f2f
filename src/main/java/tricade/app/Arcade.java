package tricade.app;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.audio.Mixer;
import tricade.audio.Speaker;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.input.Gamepads;
import tricade.input.InputQueue;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.screen.BlankScreen;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Host;
import tricade.screen.Screen;
import tricade.screen.Setup;
import tricade.screen.Stage;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExchange;

/** Wires the game window, the loop and the editor together, and runs until the player quits. */
class Arcade implements Host, GameWindow.Listener {

  private final InputQueue input = new InputQueue();
  private final CompletableFuture<GameWindow> opening;

  private final Mixer mixer = new Mixer(System::nanoTime);
  private final Gamepads gamepads;
  private final Cabinet cabinet;
  private final Stage stage;
  private final Loop loop;
  private final CrashLog crashLog;
  private final EditorLink editor;
  private FrameMeter meter = new FrameMeter();

  Arcade(Home home, Terminal terminal) {

    // The window is made on its own thread while this one loads the art.
    opening =
        CompletableFuture.supplyAsync(
            () -> GameWindow.make(input, this), task -> new Thread(task, "window").start());
    Library library = new Library(home);
    cabinet = new Cabinet(Games.all(library), home, this, mixer);
    gamepads = new Gamepads(input, cabinet.notices()::post);
    stage = new Stage(cabinet, new BlankScreen(), terminal::say);
    editor = new EditorLink(cabinet, library, stage, this::window, this::stop);
    crashLog = new CrashLog(home);
    loop = new Loop(stage, input, failure -> report(Thread.currentThread(), failure));
  }

  int openMenu() {
    return start(cabinet.menu(), cabinet.settings().fullscreen, null);
  }

  int play(
      String gameId,
      @Nullable Pack pack,
      OptionalLong seed,
      boolean fullscreen,
      @Nullable String script) {
    Game game = game(gameId);
    Setup setup = cabinet.setup(game).withLevels(pack, 1);
    return start(
        cabinet.play(game, setup.withSeed(seed.orElse(setup.seed()))),
        fullscreen || cabinet.settings().fullscreen,
        script);
  }

  void bench(Screen screen, FrameMeter benchMeter, boolean fullscreen, @Nullable String script) {
    meter = benchMeter;
    start(screen, fullscreen, script);
  }

  private int start(Screen screen, boolean fullscreen, @Nullable String script) {
    stage.show(screen);
    if (script != null) {
      stage.runScript(script);
    }
    return run(
        window -> {
          window.show();
          window.setFullscreen(fullscreen);
        });
  }

  int edit(@Nullable Path path) {
    if (path != null && !Files.exists(path)) {
      throw BadInput.cannot("open", path, new NoSuchFileException(path.toString()));
    }
    return run(window -> editor.openAlone(path));
  }

  @Override
  public void quit() {
    SwingUtilities.invokeLater(
        () -> {
          if (editor.mayQuit()) {
            stop();
          }
        });
  }

  @Override
  public void openEditor(@Nullable Reading level) {
    SwingUtilities.invokeLater(() -> editor.open(level));
  }

  @Override
  public void setFullscreen(boolean on) {
    cabinet.settings().fullscreen = on;
    SwingUtilities.invokeLater(() -> window().setFullscreen(on));
  }

  @Override
  public void fullscreenToggled(boolean on) {
    stage.request(() -> cabinet.settings().fullscreen = on);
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
  void stop() {
    loop.stop();
  }

  Cabinet cabinet() {
    return cabinet;
  }

  Game game(String id) {
    return Ids.find(id, "game", cabinet.games(), Game::id);
  }

  Stage stage() {
    return stage;
  }

  private int run(Consumer<GameWindow> firstStep) {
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
    Speaker speaker = new Speaker(mixer, Speaker::systemDevice);
    inBackground("mixer", speaker);
    inBackground("gamepads", gamepads);
    try {
      loop.run(window, meter);
    } finally {
      speaker.stop();
      gamepads.stop();
      stage.close();
      CompletableFuture.runAsync(this::closeWindows, SwingUtilities::invokeLater).join();
      stored.complete(true);
    }
    return Terminal.FINE;
  }

  /** Logs an unexpected exception, drafts the editor's work, and tells the player. */
  private String report(Thread thread, Throwable failure) {
    String message = crashLog.write(thread, failure);
    cabinet.notices().post(message);
    SwingUtilities.invokeLater(() -> editor.reportFault(message));
    return message;
  }

  private static void inBackground(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    thread.start();
  }

  private void closeWindows() {
    editor.dispose();
    window().close();
  }

  @Override
  public void closeBoxClicked() {
    if (editor.alone()) {
      // This window is only the editor's test bench, so closing it is the same as Esc.
      input.keyDown(KeyEvent.VK_ESCAPE, false);
      input.keyUp(KeyEvent.VK_ESCAPE);
    } else {
      quit();
    }
  }

  @Override
  public void dropped(Path file) {
    try {
      PackExchange.Installed installed = PackExchange.install(file, cabinet.home());
      cabinet.notices().post(installed.summary());
      installed.pack().errors().forEach(cabinet.notices()::post);
    } catch (BadInput e) {
      cabinet.notices().post(e.getMessage());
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
