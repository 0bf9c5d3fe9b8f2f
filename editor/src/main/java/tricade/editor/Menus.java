package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import javax.swing.JMenu;
import javax.swing.JMenuBar;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Mnemonics;
import tricade.editor.shell.widget.Texts;

/** Puts the menu bar together. The tool bar fills in the order of the menus. */
final class Menus {
  private Menus() {}

  static JMenuBar build(EditorWindow window, Runnable close) {
    MenuItems items = new MenuItems(window);
    JMenuBar bar = new JMenuBar();
    bar.add(new FileMenu(window, items).build(close));
    bar.add(new EditMenu(window, items).build());
    items.addOfKinds(bar.add(MenuItems.menu(msgc("menu", "Tools"))), Workbench.Commands::tools);
    items.addButtonsOfKinds();
    bar.add(new ViewMenu(window, items).build());
    bar.add(window.packMenu.menu());
    bar.add(new LevelMenu(window, items).build());
    bar.add(windows(window.levelWindows, items));
    bar.add(MenuItems.menu(msgc("menu", "Help")))
        .add(
            window.actions.action(
                msg("Keys…"), null, "F1", () -> KeySheet.show(window.shell, bar)));
    Texts.follow(bar, () -> Mnemonics.assign(bar));
    window.levelWindows.onChange(items::refresh);
    window.packs.onChange(items::refresh);
    items.refresh();
    return bar;
  }

  private static JMenu windows(LevelWindows levelWindows, MenuItems items) {
    JMenu menu = MenuItems.menu(msgc("menu", "Window"));
    menu.add(items.levelAction(msg("Tile"), null, "", frame -> levelWindows.tile()));
    menu.add(items.levelAction(msg("Cascade"), null, "", frame -> levelWindows.cascade()));
    menu.add(
        items.levelAction(
            msg("Next level"), null, "ctrl PAGE_DOWN", frame -> levelWindows.activateNext(1)));
    menu.add(
        items.levelAction(
            msg("Previous level"), null, "ctrl PAGE_UP", frame -> levelWindows.activateNext(-1)));
    menu.addSeparator();
    return ActionFactory.rebuiltOnOpen(
        menu,
        menu.getItemCount(),
        open ->
            levelWindows
                .frames()
                .forEach(
                    frame ->
                        open.add(frame.getTitle())
                            .addActionListener(event -> levelWindows.activate(frame))));
  }
}
