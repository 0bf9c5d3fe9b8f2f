package tricade.editor;

import java.awt.Component;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/**
 * Makes the items and buttons of the menus, and shows those that are for the kind of level in
 * front.
 */
final class MenuItems {
  private final EditorWindow window;
  private final Map<ContentType<?>, Workbench.Commands> ofKinds = new LinkedHashMap<>();

  /** The items and buttons that show for one kind of level only. */
  private final Map<Component, ContentType<?>> owners = new HashMap<>();

  MenuItems(EditorWindow window) {
    this.window = window;
    for (Workbench<?> workbench : window.levelWindows.workbenches()) {
      Workbench.Commands commands = new Workbench.Commands();
      workbench.addCommands(commands, window.actions);
      ofKinds.put(workbench.type(), commands);
    }
  }

  void refresh() {
    ContentType<?> front =
        window
            .levelWindows
            .active()
            .<ContentType<?>>map(frame -> frame.document().type())
            .orElse(window.packs.type());
    owners.forEach((part, kind) -> part.setVisible(kind.equals(front)));
    window.actions.refresh();
  }

  void addButtonsOfKinds() {
    ofKinds.forEach(
        (kind, commands) ->
            Arrays.stream(commands.toolBar().getComponents())
                .forEach(part -> owners.put(window.toolBar.add(part), kind)));
  }

  void addOfKinds(JMenu menu, Function<Workbench.Commands, JMenu> part) {
    boolean follows = menu.getItemCount() > 0;
    ofKinds.forEach(
        (kind, commands) -> {
          Component[] items = part.apply(commands).getMenuComponents();
          if (follows && items.length > 0) {
            owners.put(menu.add(new JPopupMenu.Separator()), kind);
          }
          Arrays.stream(items).forEach(item -> owners.put(menu.add(item), kind));
        });
  }

  void withButton(JMenu menu, Action action) {
    menu.add(ActionFactory.addButton(window.toolBar, action));
  }

  Action levelAction(Message name, @Nullable Icon icon, String keys, Consumer<LevelFrame> task) {
    return window.actions.action(
        name,
        icon,
        keys,
        () -> window.levelWindows.active().isPresent(),
        () -> {
          window.levelWindows.active().ifPresent(task);
          window.levelWindows.repaint();
        });
  }

  static JMenu menu(Message name) {
    return Texts.text(new JMenu(), name);
  }
}
