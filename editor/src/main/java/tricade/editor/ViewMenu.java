package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Component;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JRadioButtonMenuItem;
import tricade.editor.shell.frame.EditorHost;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Icons;
import tricade.store.language.Language;

/** The View menu, and its buttons on the tool bar. */
record ViewMenu(EditorWindow window, MenuItems items) {
  JMenu build() {
    JMenu menu = MenuItems.menu(msgc("menu", "View"));
    items.withButton(
        menu,
        items.levelAction(
            msg("Zoom in"), Icons.ZOOM_IN, "cmd EQUALS", frame -> frame.view().zoom(1)));
    items.withButton(
        menu,
        items.levelAction(
            msg("Zoom out"), Icons.ZOOM_OUT, "cmd MINUS", frame -> frame.view().zoom(-1)));
    menu.add(items.levelAction(msg("Fit to window"), null, "cmd 0", frame -> frame.view().zoom(0)));
    items.addOfKinds(menu, Workbench.Commands::view);
    menu.addSeparator();
    window.actions.addToggle(
        menu, window.toolBar, msg("Dark theme"), null, FlatLaf::isLafDark, window::toggleTheme);
    menu.add(languages());
    menu.addSeparator();
    menu.add(items.levelAction(msg("Go to the level"), null, "cmd 1", LevelFrame::activate));
    menu.add(
        window.actions.action(
            msg("Go to the pack"), null, "cmd 2", window.packs.levels()::requestFocusInWindow));
    menu.add(
        items.levelAction(
            msg("Go to the properties"),
            null,
            "cmd 3",
            frame -> focusFirstIn(frame.view().properties())));
    menu.add(
        window.actions.action(
            msg("Go to the problems"), null, "cmd 4", window.checks::focusProblems));
    menu.add(
        items.levelAction(
            msg("Go to the palette"),
            null,
            "cmd 5",
            frame -> focusFirstIn(frame.view().palette())));
    menu.add(
        window.actions.action(
            msg("Search the pack"),
            null,
            "cmd P",
            window.packs.searchField()::requestFocusInWindow));
    window.toolBar.addSeparator();
    return menu;
  }

  private JMenu languages() {
    EditorHost host = window.shell.host();
    return ActionFactory.rebuiltOnOpen(
        MenuItems.menu(msg("Language")),
        0,
        menu -> {
          for (Language language : host.languages()) {
            menu.add(new JRadioButtonMenuItem(language.ownName(), language.equals(host.language())))
                .addActionListener(event -> host.choose(language));
          }
        });
  }

  private void focusFirstIn(JComponent panel) {
    Optional.ofNullable(window.getFocusTraversalPolicy().getFirstComponent(panel))
        .ifPresent(Component::requestFocusInWindow);
  }
}
