package tricade.arcade;

import static tricade.language.Messages.tr;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.audio.Speaker;
import tricade.content.Parsed;
import tricade.desktop.FileManager;
import tricade.language.Message;
import tricade.screen.Host;

/** Does what the screens ask of the windows, on Swing's thread. */
final class DesktopHost implements Host {
  private final Arcade arcade;
  private final Speaker speaker;

  DesktopHost(Arcade arcade, Speaker speaker) {
    this.arcade = arcade;
    this.speaker = speaker;
  }

  @Override
  public void exit() {
    SwingUtilities.invokeLater(
        () -> {
          if (arcade.editor().mayQuit()) {
            arcade.stop();
          }
        });
  }

  @Override
  public void showWindow() {
    SwingUtilities.invokeLater(() -> arcade.window().show());
  }

  @Override
  public void setFullscreen(boolean on) {
    arcade.wiring().files().settings().fullscreen = on;
    SwingUtilities.invokeLater(() -> arcade.window().setFullscreen(on));
  }

  @Override
  public void lookForPads() {
    arcade.wiring().gamepads().lookAgain();
  }

  @Override
  public Optional<String> soundProblem() {
    return speaker.problem().map(Message::shown);
  }

  @Override
  public void openEditor(@Nullable Parsed<?> level) {
    if (mayLeaveTheGameWindow()) {
      SwingUtilities.invokeLater(() -> arcade.editor().open(level));
    }
  }

  @Override
  public void showFolder(Path folder) {
    if (mayLeaveTheGameWindow()) {
      FileManager.open(folder, arcade.wiring().notices()::post);
    }
  }

  @Override
  public void importPack(@Nullable Path file) {
    if (file == null && !mayLeaveTheGameWindow()) {
      return;
    }
    SwingUtilities.invokeLater(
        () ->
            Optional.ofNullable(file)
                .or(() -> arcade.window().chooseFile(tr("Open a replay, a level or a pack")))
                .ifPresent(new FileOpener(arcade.wiring())::open));
  }

  /** A pad works in no other window, so whoever has only a pad would be stuck there. */
  private boolean mayLeaveTheGameWindow() {
    boolean byPad = arcade.wiring().bindings().padInUse();
    if (byPad) {
      arcade
          .wiring()
          .notices()
          .post(
              tr(
                  "Use the keyboard or the mouse for this: it opens a window that a pad cannot work."));
    }
    return !byPad;
  }
}
