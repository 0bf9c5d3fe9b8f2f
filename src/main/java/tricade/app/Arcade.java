package tricade.app;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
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
import tricade.editor.Editor;
import tricade.gfx.Frame;
import tricade.input.Gamepads;
import tricade.input.InputQueue;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.screen.BlankScreen;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Host;
import tricade.screen.Screen;
import tricade.screen.Session;
import tricade.screen.Setup;
import tricade.screen.Stage;
import tricade.screen.TryoutScreen;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExchange;
import tricade.store.ShippedPacks;

/** Wires the game window, the loop and the editor together, and runs until the player quits. */
class Arcade implements Host, GameWindow.Listener {

  private final InputQueue input = new InputQueue();
  private final CompletableFuture<GameWindow> opening;
  private final Library library;
  private final Mixer mixer = new Mixer(System::nanoTime);
  private final Gamepads gamepads;
  private final Cabinet cabinet;
  private final Stage stage;
  private final Loop loop;
  private final CrashLog crashLog;
  private FrameMeter meter = new FrameMeter();

  /** Only Swing's thread touches this. */
  private @Nullable Editor editor;

  /** Started by {@code edit}: the game window shows for test play alone. */
  private volatile boolean editorOnly;

  Arcade(Home home, Terminal terminal) {

    // The window is made on its own thread while this one loads the art.
    opening =
        CompletableFuture.supplyAsync(
            () -> GameWindow.make(input, this), task -> new Thread(task, "window").start());
    library = new Library(home);
    cabinet = new Cabinet(Games.all(library), home, this, mixer);
    gamepads = new Gamepads(input, cabinet.notices()::post);
    stage = new Stage(cabinet, new BlankScreen(), terminal::say);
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
    editorOnly = true;
    // One frame now spares the first test play the loading.
    stage.request(() -> tryout(ShippedPacks.opening()).draw(new Frame(), 0, true));
    return run(window -> SwingUtilities.invokeLater(() -> editor().start(path)));
  }

  @Override
  public void quit() {
    SwingUtilities.invokeLater(
        () -> {
          if (editor == null || !editor.hasUnsavedWork()) {
            stop();
          } else {
            window().leaveFullscreen();
            if (editor.close()) {
              stop();
            }
          }
        });
  }

  @Override
  public void openEditor(@Nullable Reading level) {
    SwingUtilities.invokeLater(
        () -> {
          window().leaveFullscreen();
          if (level == null) {
            editor().start(null);
          } else {
            editor().startOn(level);
          }
        });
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
    SwingUtilities.invokeLater(
        () -> Optional.ofNullable(editor).ifPresent(open -> open.reportFault(message)));
    return message;
  }

  private static void inBackground(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    thread.start();
  }

  private void closeWindows() {
    if (editor != null) {
      editor.dispose();
    }
    window().close();
  }

  @Override
  public void closeBoxClicked() {
    if (editorOnly) {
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

  private Editor editor() {
    if (editor == null) {
      editor = new Editor(cabinet.home(), library, this::testPlay, this::editorClosed);
    }
    return editor;
  }

  private void editorClosed() {
    editor = null;
    if (editorOnly) {
      stop();
    }
  }

  private void testPlay(Level level) {
    stage.request(
        () ->
            stage.cover(
                covered ->
                    new TryoutScreen(
                        cabinet,
                        tryout(level),
                        covered,
                        () -> SwingUtilities.invokeLater(this::backToEditor))));
    window().show();
  }

  private Session tryout(Level level) {
    Game game = cabinet.games().stream().filter(Game::playsLevelFiles).findFirst().orElseThrow();
    return new Session(
        game, cabinet.setup(game).withLevels(Pack.of("Untitled", List.of(level)), 1));
  }

  private void backToEditor() {
    window().leaveFullscreen();
    if (editorOnly) {
      window().hide();
    }
    if (editor != null) {
      editor.toFront();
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
