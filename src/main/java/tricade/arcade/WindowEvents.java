package tricade.arcade;

import java.awt.desktop.QuitResponse;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import tricade.input.InputQueue;
import tricade.store.Settings;
import tricade.store.SettingsFile;
import tricade.store.WindowPlace;
import tricade.window.GameWindow;

/** Answers what the game window reports. Called on Swing's thread. */
final class WindowEvents implements GameWindow.Listener {
  private final Arcade arcade;
  private final InputQueue input;

  WindowEvents(Arcade arcade, InputQueue input) {
    this.arcade = arcade;
    this.input = input;
  }

  @Override
  public void closeBoxClicked() {
    if (arcade.editor().alone()) {
      // This window is only for the editor's test play, so closing it is the same as Esc.
      input.keyDown(KeyEvent.VK_ESCAPE, false);
      input.keyUp(KeyEvent.VK_ESCAPE);
    } else {
      arcade.quit();
    }
  }

  /**
   * Refusing would also call off a log-out, so it is refused only to ask about something unsaved.
   */
  @Override
  public void systemQuit(QuitResponse response) {
    CompletableFuture<Void> unused =
        CompletableFuture.supplyAsync(
                () -> arcade.wiring().exit().saveAll().isEmpty(), arcade.runner()::request)
            .thenApplyAsync(
                saved -> saved && !arcade.editor().hasUnsavedWork(), SwingUtilities::invokeLater)
            .thenAcceptAsync(
                safe -> {
                  if (safe) {
                    response.performQuit();
                  } else {
                    response.cancelQuit();
                    arcade.quit();
                  }
                });
  }

  @Override
  public void moved(WindowPlace place) {
    store(settings -> settings.window = place);
  }

  @Override
  public void dropped(Path file) {
    new FileOpener(arcade.wiring()).open(file);
  }

  @Override
  public void lookForPads() {
    arcade.host().lookForPads();
  }

  @Override
  public void fullscreenToggled(boolean on) {
    store(settings -> settings.fullscreen = on);
  }

  private void store(Consumer<Settings> change) {
    SettingsFile file = arcade.wiring().files().settingsFile();
    arcade
        .runner()
        .request(
            () -> {
              change.accept(file.settings());
              file.save();
            });
  }
}
