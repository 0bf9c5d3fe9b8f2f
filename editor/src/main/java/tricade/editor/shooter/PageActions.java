package tricade.editor.shooter;

import static tricade.language.Messages.msg;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.Icon;
import org.jspecify.annotations.Nullable;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.widget.ActionFactory;
import tricade.language.Message;

/**
 * Makes actions on the page in front. They are enabled while that is of this kind, and shows its
 * level and no boss.
 */
public record PageActions<P extends ShooterPage<?, ?>>(
    ActionFactory actions, LevelWindows windows, Class<P> kind) {
  public Optional<P> page() {
    return windows.front(kind).filter(page -> !page.showsBoss());
  }

  public Action of(Message name, @Nullable Icon icon, String keys, Consumer<P> task) {
    return actions.action(name, icon, keys, () -> page().isPresent(), () -> page().ifPresent(task));
  }

  public Action editBoss() {
    return of(msg("Edit the selected boss"), null, "cmd B", ShooterPage::editBoss);
  }
}
