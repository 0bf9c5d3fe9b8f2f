package tricade.editor.shell.frame;

import static tricade.language.Messages.msg;

import java.util.function.Consumer;
import tricade.content.ContentType;
import tricade.core.Ids;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Thumbnails;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.achievement.Deed;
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
    Consumer<Message> status) {
  /** Shows that message for a deed, together with any achievement that the deed has earned. */
  public void report(Deed deed, Message done) {
    status.accept(
        host.note(deed).stream()
            .findFirst()
            // Translators: the name of an achievement, and then what was done, such as "Saved
            // FILE".
            .map(earned -> msg("Achievement: %1$s   •   %2$s", earned.label(), done))
            .orElse(done));
  }

  public Game game(ContentType<?> type) {
    return Game.playing(type, host.games());
  }

  /** It is the same in every language. */
  public String gameName(ContentType<?> type) {
    return Ids.label(game(type).id());
  }
}
