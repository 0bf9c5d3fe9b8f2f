package tricade.editor;

import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JToolBar;
import tricade.level.Reading;

/** The Pack menu, and the same commands as buttons and keys of the pack list. */
final class PackMenu {
  private PackMenu() {}

  static JMenu build(EditorWindow window, Commands commands) {
    PackCommands pack = window.packCommands;
    JToolBar buttons = window.packs.buttons();
    JList<Reading> list = window.packs.levels();
    JMenu menu = Menus.menu("Pack");
    menu.add(commands.action("New pack…", null, "cmd shift N", pack::create));
    menu.add(commands.action("Pack properties…", null, "", pack::isOwnPack, pack::describe));
    menu.add(commands.action("Delete pack", null, "", pack::isOwnPack, pack::deletePack));
    menu.addSeparator();
    javax.swing.Action delete =
        commands.action("Delete level", Icons.DELETE, "", pack::canChangeLevel, pack::delete);
    menu.add(
        Commands.onBar(
            buttons,
            commands.action("Add level", Icons.ADD, "cmd T", pack::canChange, pack::addLevel)));
    menu.add(
        Commands.onBar(
            buttons,
            commands.action(
                "Duplicate level",
                Icons.DUPLICATE,
                "cmd D",
                pack::canChangeLevel,
                pack::duplicate)));
    menu.add(
        Commands.onBar(
            buttons,
            commands.action(
                "Rename level…", Icons.RENAME, "F2", pack::canChangeLevel, pack::rename)));
    menu.add(
        Commands.onBar(
            buttons,
            commands.action(
                "Move up", Icons.UP, "alt PAGE_UP", pack::canChangeLevel, () -> pack.moveBy(-1))));
    menu.add(
        Commands.onBar(
            buttons,
            commands.action(
                "Move down",
                Icons.DOWN,
                "alt PAGE_DOWN",
                pack::canChangeLevel,
                () -> pack.moveBy(1))));
    menu.add(Commands.onBar(buttons, delete));
    Commands.bind(list, JComponent.WHEN_FOCUSED, "DELETE", delete);
    Commands.bind(
        list,
        JComponent.WHEN_FOCUSED,
        "ENTER",
        commands.action("Open level", null, "", pack::openChosen));
    menu.addSeparator();
    menu.add(
        Commands.onBar(
            buttons, commands.action("Import…", Icons.IMPORT, "cmd I", pack::importPack)));
    menu.add(commands.action("Export as zip…", null, "cmd E", () -> pack.export(".zip")));
    menu.add(commands.action("Export for LBreakout…", null, "", () -> pack.export("")));
    return menu;
  }
}
