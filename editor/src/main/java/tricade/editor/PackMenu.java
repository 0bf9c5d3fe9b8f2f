package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import javax.swing.Action;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JPopupMenu;
import javax.swing.JTable;
import javax.swing.KeyStroke;
import tricade.editor.shell.action.PackActions;
import tricade.editor.shell.action.PackListMouse;
import tricade.editor.shell.panel.PackList;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Icons;

/**
 * The Pack menu, and the same actions as the buttons, keys and context menus of the pack list and
 * the overview.
 */
final class PackMenu {
  private final JMenu menu;
  private final List<Action> onLevels;
  private final Action delete;
  private final Action undo;
  private final Action redo;

  PackMenu(EditorWindow window, ActionFactory actions) {
    PackActions pack = window.packActions;
    PackList list = window.packs.levels();
    Action add =
        actions.action(msg("Add level"), Icons.ADD, "cmd T", pack::canChange, pack::addLevel);
    Action duplicate =
        actions.action(
            msg("Duplicate level"),
            Icons.DUPLICATE,
            "cmd D",
            pack::canChangeLevels,
            pack::duplicate);
    Action rename =
        actions.action(
            msg("Rename level…"), Icons.RENAME, "F2", pack::canChangeOneLevel, pack::rename);
    Action up =
        actions.action(
            msg("Move up"), Icons.UP, "alt PAGE_UP", pack::canChangeLevels, () -> pack.moveBy(-1));
    Action down =
        actions.action(
            msg("Move down"),
            Icons.DOWN,
            "alt PAGE_DOWN",
            pack::canChangeLevels,
            () -> pack.moveBy(1));
    Action overview = actions.action(msg("Overview…"), Icons.TABLE, "F9", window::showOverview);
    Action keepOpen =
        actions.action(msg("Keep open"), null, "", pack::hasSelection, pack::keepOpen);
    delete =
        actions.action(msg("Delete level"), Icons.DELETE, "", pack::canChangeLevels, pack::delete);
    undo =
        actions.historyAction(
            msg("Undo in pack"),
            step -> msg("Undo in pack: %s", step),
            Icons.UNDO,
            "cmd alt Z",
            pack.history()::undoName,
            pack::undo);
    redo =
        actions.historyAction(
            msg("Redo in pack"),
            step -> msg("Redo in pack: %s", step),
            Icons.REDO,
            "cmd alt Y",
            pack.history()::redoName,
            pack::redo);
    onLevels =
        List.of(
            add,
            duplicate,
            rename,
            actions.action(
                msg("Set properties…"),
                null,
                "alt ENTER",
                pack::canChangeLevels,
                pack::setProperties),
            up,
            down,
            actions.action(
                msg("Copy to pack…"), null, "", pack::hasSelection, () -> pack.sendToPack(false)),
            actions.action(
                msg("Move to pack…"), null, "", pack::canChangeLevels, () -> pack.sendToPack(true)),
            delete);
    List.of(add, duplicate, rename, up, down, delete, undo, redo, overview)
        .forEach(action -> ActionFactory.addButton(window.packs.buttons(), action));
    ActionFactory.bind(list, JComponent.WHEN_FOCUSED, "DELETE", delete);
    ActionFactory.bind(list, JComponent.WHEN_FOCUSED, "ENTER", keepOpen);
    JMenu context =
        withGroups(new JMenu(), List.of(List.of(keepOpen), onLevels, List.of(undo, redo)));
    PackListMouse.connect(list, context.getPopupMenu(), pack, window.dialogs, window::open);
    menu =
        withGroups(
            MenuItems.menu(msgc("menu", "Pack")),
            List.of(
                List.of(
                    overview,
                    actions.action(msg("New pack…"), null, "cmd shift N", pack::create),
                    actions.action(
                        msg("Pack properties…"), null, "", pack::isOwnPack, pack::describe),
                    actions.action(
                        msg("Delete pack…"), null, "", pack::isOwnPack, pack::deletePack)),
                onLevels,
                List.of(undo, redo, actions.action(msg("Trash…"), null, "", pack::browseTrash)),
                List.of(
                    actions.action(
                        msg("Import…"), Icons.IMPORT, "cmd I", window.sharing::importPack),
                    actions.action(
                        msg("Export as zip…"), null, "cmd E", () -> window.sharing.export(".zip")),
                    actions.action(
                        msg("Export for LBreakout…"),
                        null,
                        "",
                        () -> window.packs.type().setFormat().isPresent(),
                        () -> window.sharing.export("")))));
  }

  JMenu menu() {
    return menu;
  }

  void addTo(JTable overview) {
    JPopupMenu popup =
        withGroups(new JMenu(), List.of(onLevels, List.of(undo, redo))).getPopupMenu();
    overview.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            if (event.isPopupTrigger()) {
              popup.show(overview, event.getX(), event.getY());
            }
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            mousePressed(event);
          }
        });
    for (Action action : onLevels) {
      if (action.getValue(Action.ACCELERATOR_KEY) instanceof KeyStroke stroke) {
        ActionFactory.bind(overview, JComponent.WHEN_FOCUSED, stroke.toString(), action);
      }
    }
    Map.of("DELETE", delete, "cmd Z", undo, "cmd Y", redo)
        .forEach(
            (keys, action) -> ActionFactory.bind(overview, JComponent.WHEN_FOCUSED, keys, action));
  }

  private static JMenu withGroups(JMenu menu, List<List<Action>> groups) {
    for (List<Action> group : groups) {
      if (menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      group.forEach(menu::add);
    }
    return menu;
  }
}
