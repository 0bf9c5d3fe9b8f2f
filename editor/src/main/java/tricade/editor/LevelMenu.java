package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;

import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JMenu;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Texts;

/** The Level menu, with the ways to try a level, and its button on the tool bar. */
record LevelMenu(EditorWindow window, MenuItems items) {
  JMenu build() {
    JMenu menu = MenuItems.menu(msgc("menu", "Level"));
    Action testPlay =
        items.levelAction(
            msg("Test play"),
            Icons.PLAY,
            "F5",
            frame -> {
              window.files.saveDrafts();
              frame.view().testPlay();
            });
    menu.add(testPlay);
    // Its text is not the action's name, which it would otherwise take whenever that changes.
    JButton play =
        new JButton() {
          @Override
          protected void actionPropertyChanged(Action action, String property) {
            if (!property.equals(Action.NAME)) {
              super.actionPropertyChanged(action, property);
            }
          }
        };
    ActionFactory.addButton(window.toolBar, testPlay, play);
    Texts.text(play, msg("Test play (F5)"));
    menu.add(
        window.actions.action(
            msg("Test play on through the pack"),
            null,
            "shift F5",
            () -> window.packs.selectedLevels().stream().anyMatch(parsed -> parsed.level() != null),
            () -> playOn(window.packs.entry().orElseThrow().pack())));
    menu.add(
        items.levelAction(
            msg("Bot trial"),
            Icons.BOT,
            "F7",
            frame -> {
              window.checks.showTrial();
              window.trial.startOrCancel();
            }));
    return menu;
  }

  private <T> void playOn(Pack<T> pack) {
    window.files.saveDrafts();
    List<Parsed<T>> rows =
        pack.parsedLevels().stream().filter(parsed -> parsed.level() != null).toList();
    Pack<T> seen =
        new Pack<>(
            pack.type(),
            tr("Untitled"),
            "",
            rows.stream().map(window.levelWindows::seen).toList(),
            List.of());
    int index = Math.max(0, rows.indexOf(window.packs.selectedLevels().get(0).as(pack.type())));
    window
        .levelWindows
        .workbench(pack.type())
        .testPlay(
            seen, window.shell.thumbnails().kind(pack.type()).stop(seen.levels(), index).level());
  }
}
