package tricade.editor;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import tricade.bricks.level.Level;
import tricade.content.Parsed;
import tricade.editor.action.ActionFactory;
import tricade.editor.action.PackActions;
import tricade.editor.action.PackListMouse;
import tricade.editor.panel.Icons;

/**
 * The Pack<Level> menu, and the same actions as buttons, keys and context menu of the pack list.
 */
final class PackMenu {
  private PackMenu() {}

  static JMenu build(EditorWindow window, ActionFactory actions) {
    PackActions pack = window.packActions;
    JToolBar buttons = window.packs.buttons();
    JList<Parsed<Level>> list = window.packs.levels();
    javax.swing.Action add =
        actions.action("Add level", Icons.ADD, "cmd T", pack::canChange, pack::addLevel);
    javax.swing.Action duplicate =
        actions.action(
            "Duplicate level", Icons.DUPLICATE, "cmd D", pack::canChangeLevels, pack::duplicate);
    javax.swing.Action rename =
        actions.action("Rename level…", Icons.RENAME, "F2", pack::canChangeOneLevel, pack::rename);
    javax.swing.Action up =
        actions.action(
            "Move up", Icons.UP, "alt PAGE_UP", pack::canChangeLevels, () -> pack.moveBy(-1));
    javax.swing.Action down =
        actions.action(
            "Move down", Icons.DOWN, "alt PAGE_DOWN", pack::canChangeLevels, () -> pack.moveBy(1));
    javax.swing.Action copy =
        actions.action("Copy to pack…", null, "", pack::hasSelection, () -> pack.sendToPack(false));
    javax.swing.Action move =
        actions.action(
            "Move to pack…", null, "", pack::canChangeLevels, () -> pack.sendToPack(true));
    javax.swing.Action delete =
        actions.action("Delete level", Icons.DELETE, "", pack::canChangeLevels, pack::delete);
    javax.swing.Action undo =
        actions.historyAction(
            "Undo in pack", Icons.UNDO, "cmd alt Z", pack.history()::undoName, pack::undo);
    javax.swing.Action redo =
        actions.historyAction(
            "Redo in pack", Icons.REDO, "cmd alt Y", pack.history()::redoName, pack::redo);
    javax.swing.Action overview =
        actions.action("Overview…", Icons.TABLE, "F9", window::showOverview);
    javax.swing.Action keepOpen =
        actions.action("Keep open", null, "", pack::hasSelection, pack::keepOpen);
    List.of(add, duplicate, rename, up, down, delete, undo, redo, overview)
        .forEach(action -> ActionFactory.addButton(buttons, action));
    ActionFactory.bind(list, JComponent.WHEN_FOCUSED, "DELETE", delete);
    ActionFactory.bind(list, JComponent.WHEN_FOCUSED, "ENTER", keepOpen);

    List<javax.swing.Action> onLevels =
        List.of(add, duplicate, rename, up, down, copy, move, delete);
    JMenu context =
        withGroups(new JMenu(), List.of(List.of(keepOpen), onLevels, List.of(undo, redo)));
    PackListMouse.connect(list, context.getPopupMenu(), pack, window.dialogs, window::open);
    return withGroups(
        Menus.menu("Pack"),
        List.of(
            List.of(
                overview,
                actions.action("New pack…", null, "cmd shift N", pack::create),
                actions.action("Pack properties…", null, "", pack::isOwnPack, pack::describe),
                actions.action("Delete pack…", null, "", pack::isOwnPack, pack::deletePack)),
            onLevels,
            List.of(undo, redo, actions.action("Trash…", null, "", pack::browseTrash)),
            List.of(
                actions.action("Import…", Icons.IMPORT, "cmd I", window.sharing::importPack),
                actions.action(
                    "Export as zip…", null, "cmd E", () -> window.sharing.export(".zip")),
                actions.action(
                    "Export for LBreakout…", null, "", () -> window.sharing.export("")))));
  }

  private static JMenu withGroups(JMenu menu, List<List<javax.swing.Action>> groups) {
    for (List<javax.swing.Action> group : groups) {
      if (menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      group.forEach(menu::add);
    }
    return menu;
  }
}
