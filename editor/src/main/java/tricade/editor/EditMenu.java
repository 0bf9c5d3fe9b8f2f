package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JMenu;
import tricade.desktop.SystemClipboard;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.History;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Icons;
import tricade.language.Message;

/** The Edit menu, and its buttons on the tool bar. */
final class EditMenu {
  private final EditorWindow window;
  private final MenuItems items;
  private boolean packHasFocus;

  EditMenu(EditorWindow window, MenuItems items) {
    this.window = window;
    this.items = items;
    window
        .packs
        .levels()
        .addFocusListener(
            new FocusListener() {
              @Override
              public void focusGained(FocusEvent event) {
                packHasFocus = true;
                items.refresh();
              }

              @Override
              public void focusLost(FocusEvent event) {
                // An open menu takes the focus for a while.
                packHasFocus &= event.isTemporary();
                items.refresh();
              }
            });
  }

  JMenu build() {
    JMenu menu = MenuItems.menu(msgc("menu", "Edit"));
    items.withButton(
        menu,
        historyAction(
            msg("Undo"),
            step -> msg("Undo: %s", step),
            Icons.UNDO,
            "cmd Z",
            History::undoName,
            window.packActions::undo,
            Document::undo));
    Action redo =
        historyAction(
            msg("Redo"),
            step -> msg("Redo: %s", step),
            Icons.REDO,
            "cmd Y",
            History::redoName,
            window.packActions::redo,
            Document::redo);
    items.withButton(menu, redo);
    ActionFactory.bind(
        window.getRootPane(), JComponent.WHEN_IN_FOCUSED_WINDOW, "cmd shift Z", redo);
    menu.addSeparator();
    menu.add(
        items.levelAction(
            msg("Cut"), null, "cmd X", frame -> SystemClipboard.put(frame.view().cut())));
    menu.add(
        items.levelAction(
            msg("Copy"), null, "cmd C", frame -> SystemClipboard.put(frame.view().copy())));
    menu.add(
        items.levelAction(
            msg("Paste"), null, "cmd V", frame -> frame.view().paste(SystemClipboard.text())));
    menu.add(items.levelAction(msg("Delete"), null, "", frame -> frame.view().delete()));
    menu.add(
        items.levelAction(msg("Select all"), null, "cmd A", frame -> frame.view().selectAll()));
    items.addOfKinds(menu, Workbench.Commands::edit);
    window.toolBar.addSeparator();
    return menu;
  }

  /** It acts on the pack while the list has the focus, and else on the level in front. */
  private Action historyAction(
      Message verb,
      UnaryOperator<Message> withStep,
      Icon icon,
      String keys,
      Function<History<?>, Optional<Message>> step,
      Runnable onPack,
      Consumer<Document<?>> onLevel) {
    return window.actions.historyAction(
        verb,
        withStep,
        icon,
        keys,
        () ->
            packHasFocus
                ? step.apply(window.packActions.history())
                : window
                    .levelWindows
                    .active()
                    .flatMap(frame -> step.apply(frame.document().history())),
        () -> {
          if (packHasFocus) {
            onPack.run();
          } else {
            window.levelWindows.active().ifPresent(frame -> onLevel.accept(frame.document()));
          }
        });
  }
}
