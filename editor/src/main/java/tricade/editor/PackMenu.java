package tricade.editor;

import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import tricade.editor.action.ActionFactory;
import tricade.editor.action.PackActions;
import tricade.editor.panel.Icons;
import tricade.level.ParsedLevel;

/** The Pack menu, and the same actions as buttons and keys of the pack list. */
final class PackMenu {
  private PackMenu() {}

  static JMenu build(EditorWindow window, ActionFactory actions) {
    PackActions packActions = window.packActions;
    JToolBar buttons = window.packs.buttons();
    JList<ParsedLevel> list = window.packs.levels();
    JMenu menu = Menus.menu("Pack");
    menu.add(actions.action("New pack…", null, "cmd shift N", packActions::create));
    menu.add(
        actions.action(
            "Pack properties…", null, "", packActions::isOwnPack, packActions::describe));
    menu.add(
        actions.action("Delete pack", null, "", packActions::isOwnPack, packActions::deletePack));
    menu.addSeparator();
    javax.swing.Action delete =
        actions.action(
            "Delete level", Icons.DELETE, "", packActions::canChangeLevel, packActions::delete);
    menu.add(
        ActionFactory.addButton(
            buttons,
            actions.action(
                "Add level", Icons.ADD, "cmd T", packActions::canChange, packActions::addLevel)));
    menu.add(
        ActionFactory.addButton(
            buttons,
            actions.action(
                "Duplicate level",
                Icons.DUPLICATE,
                "cmd D",
                packActions::canChangeLevel,
                packActions::duplicate)));
    menu.add(
        ActionFactory.addButton(
            buttons,
            actions.action(
                "Rename level…",
                Icons.RENAME,
                "F2",
                packActions::canChangeLevel,
                packActions::rename)));
    menu.add(
        ActionFactory.addButton(
            buttons,
            actions.action(
                "Move up",
                Icons.UP,
                "alt PAGE_UP",
                packActions::canChangeLevel,
                () -> packActions.moveBy(-1))));
    menu.add(
        ActionFactory.addButton(
            buttons,
            actions.action(
                "Move down",
                Icons.DOWN,
                "alt PAGE_DOWN",
                packActions::canChangeLevel,
                () -> packActions.moveBy(1))));
    menu.add(ActionFactory.addButton(buttons, delete));
    ActionFactory.bind(list, JComponent.WHEN_FOCUSED, "DELETE", delete);
    ActionFactory.bind(
        list,
        JComponent.WHEN_FOCUSED,
        "ENTER",
        actions.action("Open level", null, "", packActions::openSelected));
    menu.addSeparator();
    menu.add(
        ActionFactory.addButton(
            buttons, actions.action("Import…", Icons.IMPORT, "cmd I", packActions::importPack)));
    menu.add(actions.action("Export as zip…", null, "cmd E", () -> packActions.export(".zip")));
    menu.add(actions.action("Export for LBreakout…", null, "", () -> packActions.export("")));
    return menu;
  }
}
