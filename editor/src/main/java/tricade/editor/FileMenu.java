package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import javax.swing.JMenu;
import tricade.editor.shell.action.FileActions;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.panel.LevelListDialog;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Icons;

/** The File menu, and its buttons on the tool bar. */
record FileMenu(EditorWindow window, MenuItems items) {
  JMenu build(Runnable close) {
    FileActions files = window.files;
    JMenu menu = MenuItems.menu(msgc("menu", "File"));
    items.withButton(menu, window.actions.action(msg("New…"), Icons.NEW, "cmd N", files::create));
    items.withButton(
        menu,
        window.actions.action(
            msg("Open…"),
            Icons.OPEN,
            "cmd O",
            () ->
                window
                    .dialogs
                    .chooseToOpen(msg("Open a level or pack"), window.home.levels())
                    .ifPresent(files::open)));
    menu.add(
        ActionFactory.rebuiltOnOpen(
            MenuItems.menu(msg("Open recent")),
            0,
            recent ->
                files
                    .recent()
                    .forEach(
                        file ->
                            recent
                                .add(Dialogs.asPlainText(file.toString()))
                                .addActionListener(event -> window.open(file)))));
    menu.addSeparator();
    items.withButton(
        menu,
        items.levelAction(
            msg("Save"), Icons.SAVE, "cmd S", frame -> files.saving().save(frame.document())));
    menu.add(
        items.levelAction(
            msg("Save as…"),
            null,
            "cmd shift S",
            frame -> files.saving().saveAs(frame.document())));
    menu.add(
        items.levelAction(
            msg("Save all"),
            null,
            "cmd alt S",
            frame -> files.saving().saveAll(window.levelWindows.frames())));
    menu.add(
        items.levelAction(
            msg("Earlier versions…"),
            null,
            "F4",
            frame -> LevelListDialog.chooseVersion(window.shell, frame.document())));
    items.addOfKinds(menu, Workbench.Commands::file);
    menu.addSeparator();
    menu.add(items.levelAction(msg("Close level"), null, "cmd W", window::closeLevel));
    menu.add(window.actions.action(msg("Close editor"), null, "cmd Q", close));
    window.toolBar.addSeparator();
    return menu;
  }
}
