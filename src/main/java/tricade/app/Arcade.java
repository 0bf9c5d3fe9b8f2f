package tricade.app;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.input.InputQueue;
import tricade.level.Pack;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Host;
import tricade.screen.Setup;
import tricade.screen.Stage;
import tricade.store.Home;
import tricade.store.Library;

/** Wires window, loop and screens together, and runs them until the player quits. */
final class Arcade implements Host {

  private final Terminal terminal;
  private final InputQueue input = new InputQueue();
  private final CompletableFuture<GameWindow> window;
  private final Cabinet cabinet;
  private volatile @Nullable Loop loop;
  private volatile @Nullable Stage stage;

  Arcade(Home home, Terminal terminal) {

    this.terminal = terminal;
    // The window opens on its own thread while this one loads the art.
    window =
        CompletableFuture.supplyAsync(this::makeWindow, task -> new Thread(task, "window").start());
    cabinet = new Cabinet(Games.all(new Library(home)), home, this);
  }

  int openMenu() {
    return run(new Stage(cabinet, cabinet.menu(), terminal::say), false);
  }

  int play(
      String gameId,
      @Nullable Pack pack,
      OptionalLong seed,
      boolean fullscreen,
      @Nullable String script) {
    Game game = Ids.find(gameId, "game", cabinet.games(), Game::id);
    Setup setup = cabinet.setup(game).withLevels(pack, 1);
    Stage first =
        new Stage(
            cabinet, cabinet.play(game, setup.withSeed(seed.orElse(setup.seed()))), terminal::say);
    if (script != null) {
      first.runScript(script);
    }
    return run(first, fullscreen);
  }

  @Override
  public void quit() {
    stop();
  }

  /** Ends the loop without asking anything. */
  void stop() {
    Loop running = loop;
    if (running != null) {
      running.stop();
    }
  }

  /** The stage, once it runs. */
  Optional<Stage> stage() {
    return Optional.ofNullable(stage);
  }

  private int run(Stage first, boolean fullscreen) {
    GameWindow opened = awaitWindow();
    Loop running = new Loop(first, opened, input, new FrameMeter());
    loop = running;
    stage = first;
    onSwingThread(
        () -> {
          opened.show();
          if (fullscreen) {
            opened.toggleFullscreen();
          }
          return opened;
        });
    try {
      running.run();
    } finally {
      first.close();
      SwingUtilities.invokeLater(opened::close);
    }
    return Terminal.FINE;
  }

  private GameWindow makeWindow() {
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw new HeadlessException();
      }
      Toolkit.getDefaultToolkit();
    } catch (HeadlessException | AWTError | LinkageError e) {
      throw new BadInput(
          "there is no display to open a window on; 'run', 'show' and 'check' work without one");
    }
    return onSwingThread(() -> new GameWindow(input, this::quit));
  }

  private GameWindow awaitWindow() {
    try {
      return window.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput bad ? bad : e;
    }
  }

  private static <T> T onSwingThread(Supplier<T> task) {
    return CompletableFuture.supplyAsync(task, SwingUtilities::invokeLater).join();
  }
}
