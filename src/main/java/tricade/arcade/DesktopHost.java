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
    SwingUtilities.invokeLater(() -> arcade.editor().open(level));
  }

  @Override
  public void showFolder(Path folder) {
    FileManager.open(folder, arcade.wiring().notices()::post);
  }

  @Override
  public void importPack(@Nullable Path file) {
    SwingUtilities.invokeLater(
        () ->
            Optional.ofNullable(file)
                .or(() -> arcade.window().chooseFile(tr("Open a replay, a level or a pack")))
                .ifPresent(new FileOpener(arcade.wiring())::open));
  }
}
