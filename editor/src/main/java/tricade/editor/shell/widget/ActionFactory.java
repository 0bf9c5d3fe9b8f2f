package tricade.editor.shell.widget;

import java.awt.Toolkit;
import java.awt.event.ActionEvent;
import java.awt.event.InputEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import tricade.language.Message;

/** Makes the actions behind menu items and buttons, and keeps their state up to date. */
public final class ActionFactory {
  private static final String LABEL = "label";

  private final Dialogs dialogs;
  private final Runnable beforeEach;
  private final List<Runnable> updates = new ArrayList<>();

  public ActionFactory(Dialogs dialogs, Runnable beforeEach) {
    this.dialogs = dialogs;
    this.beforeEach = beforeEach;
  }

  /** The keys are in {@link KeyStroke} notation, plus "cmd": Cmd on a Mac, Ctrl elsewhere. */
  public Action action(
      Message name, @Nullable Icon icon, String keys, BooleanSupplier enabled, Runnable task) {
    return action(name, () -> name, icon, keys, enabled, task);
  }

  private Action action(
      Message label,
      Supplier<Message> name,
      @Nullable Icon icon,
      String keys,
      BooleanSupplier enabled,
      Runnable task) {
    AbstractAction action =
        new AbstractAction(label.shown(), icon) {
          @Override
          public void actionPerformed(ActionEvent event) {
            beforeEach.run();
            dialogs.runOrShowError(task);
            refresh();
          }
        };
    action.putValue(Action.ACCELERATOR_KEY, keys.isEmpty() ? null : stroke(keys));
    action.putValue(LABEL, label);
    action.putValue(Action.SHORT_DESCRIPTION, labelOf(action));
    updates.add(
        () -> {
          String shown = name.get().shown();
          action.putValue(Action.NAME, shown);
          action.putValue(Action.SHORT_DESCRIPTION, withoutDots(shown));
          action.setEnabled(enabled.getAsBoolean());
        });
    return action;
  }

  public Action action(Message name, @Nullable Icon icon, String keys, Runnable task) {
    return action(name, icon, keys, () -> true, task);
  }

  public Action toggle(Message name, @Nullable Icon icon, BooleanSupplier on, Runnable task) {
    Action action = action(name, icon, "", task);
    updates.add(() -> action.putValue(Action.SELECTED_KEY, on.getAsBoolean()));
    return action;
  }

  /** Undo or Redo, named after the step that it would take. */
  public Action historyAction(
      Message verb,
      UnaryOperator<Message> withStep,
      Icon icon,
      String keys,
      Supplier<Optional<Message>> step,
      Runnable task) {
    return action(
        verb,
        () -> step.get().map(withStep).orElse(verb),
        icon,
        keys,
        () -> step.get().isPresent(),
        task);
  }

  /** What the action is called, without the dots of a dialog or the name of a step. */
  public static String labelOf(Action action) {
    return withoutDots(messageOf(action).shown());
  }

  public static Message messageOf(Action action) {
    return (Message) action.getValue(LABEL);
  }

  private static String withoutDots(String name) {
    return name.replace("…", "").strip();
  }

  /** Adds a setting to the menu and, if it has an icon, to the tool bar. */
  public void addToggle(
      JMenu menu,
      JToolBar bar,
      Message name,
      @Nullable Icon icon,
      BooleanSupplier on,
      Runnable task) {
    Action action = toggle(name, icon, on, task);
    menu.add(
        new JCheckBoxMenuItem(icon == null ? action : addButton(bar, action, new JToggleButton())));
  }

  /** Keeps the menu's first {@code kept} items, and rebuilds the rest each time it opens. */
  public static JMenu rebuiltOnOpen(JMenu menu, int kept, Consumer<JMenu> fill) {
    menu.addItemListener(
        event -> {
          if (menu.isSelected()) {
            while (menu.getItemCount() > kept) {
              menu.remove(kept);
            }
            fill.accept(menu);
          }
        });
    return menu;
  }

  /** For a list, which would otherwise copy its rows as text. */
  public static void leaveClipboardKeysToMenus(JComponent list) {
    Stream.of("X", "C", "V", "A")
        .forEach(key -> list.getInputMap().put(stroke("cmd " + key), "none"));
  }

  /** A key that works while the component has the keyboard. */
  public static void onKey(JComponent component, String keys, Runnable task) {
    bind(
        component,
        JComponent.WHEN_FOCUSED,
        keys,
        new AbstractAction() {
          @Override
          public void actionPerformed(ActionEvent event) {
            task.run();
          }
        });
  }

  public void refresh() {
    updates.forEach(Runnable::run);
  }

  private static KeyStroke stroke(String keys) {
    boolean mac =
        Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK;
    return KeyStroke.getKeyStroke(keys.replace("cmd", mac ? "meta" : "ctrl"));
  }

  /** Puts an icon button for the action on a tool bar, and returns the action. */
  public static Action addButton(JToolBar bar, Action action, AbstractButton button) {
    button.setHideActionText(true);
    button.setAction(action);
    button.setFocusable(false);
    button.setName(messageOf(action).english());
    Texts.follow(button, () -> button.getAccessibleContext().setAccessibleName(labelOf(action)));
    bar.add(button);
    return action;
  }

  public static Action addButton(JToolBar bar, Action action) {
    return addButton(bar, action, new JButton());
  }

  public static void bind(JComponent component, int condition, String keys, Action action) {
    component.getInputMap(condition).put(stroke(keys), action);
    component.getActionMap().put(action, action);
  }
}
