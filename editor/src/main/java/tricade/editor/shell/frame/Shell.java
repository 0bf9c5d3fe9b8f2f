package tricade.editor.shell.frame;

import java.util.function.Consumer;
import tricade.content.ContentType;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Thumbnails;
import tricade.play.Game;
import tricade.store.Home;

/**
 * What the editor gives to each kind of level.
 *
 * @param status shows a message in the status bar
 */
public record Shell(
    Home home,
    EditorHost host,
    Dialogs dialogs,
    Thumbnails thumbnails,
    LevelWindows windows,
    Consumer<String> status) {
  public Game game(ContentType<?> type) {
    return Game.playing(type, host.games());
  }
}
