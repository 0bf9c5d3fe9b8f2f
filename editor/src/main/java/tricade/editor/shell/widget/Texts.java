package tricade.editor.shell.widget;

import java.awt.Component;
import java.awt.Container;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import tricade.language.Message;

/**
 * Gives components their texts, and gives them again when the language changes. So nothing has to
 * be built anew, and no state of the editor is lost. For Swing's thread.
 */
public final class Texts {
  /** Weak, so that closed levels and dialogs go. Each component holds its own tasks. */
  private static final Set<JComponent> FOLLOWING = Collections.newSetFromMap(new WeakHashMap<>());

  private enum Aspect {
    TEXT,
    TIP,
    NAME,
    OTHER
  }

  private record Tasks(Map<Aspect, Runnable> byAspect) {}

  private Texts() {}

  /** Puts every text into the language that is now in use. */
  public static void refresh() {
    List<Tasks> all = List.copyOf(FOLLOWING).stream().map(Texts::tasksOf).toList();
    // Whatever measures texts is among the other tasks, which come last.
    for (Aspect aspect : Aspect.values()) {
      all.forEach(tasks -> tasks.byAspect().getOrDefault(aspect, () -> {}).run());
    }
  }

  /** Runs the task now, and after each change of language. A component has one such task. */
  public static void follow(JComponent component, Runnable task) {
    keep(component, Aspect.OTHER, task);
  }

  public static JLabel label(Message text) {
    return text(new JLabel(), text);
  }

  /** The caption of a field, which also names it for screen readers. */
  public static JLabel labelFor(JComponent field, Message text) {
    JLabel label = label(text);
    label.setLabelFor(name(field, text));
    return label;
  }

  public static <L extends JLabel> L text(L label, Message text) {
    return keep(label, Aspect.TEXT, () -> label.setText(Dialogs.asPlainText(text.shown())));
  }

  public static <B extends AbstractButton> B text(B button, Message text) {
    return keep(button, Aspect.TEXT, () -> button.setText(Dialogs.asPlainText(text.shown())));
  }

  public static JTextArea text(JTextArea area, Message text) {
    return keep(area, Aspect.TEXT, () -> area.setText(text.shown()));
  }

  public static <C extends JComponent> C tip(C component, Message tip) {
    return keep(
        component, Aspect.TIP, () -> component.setToolTipText(Dialogs.asPlainText(tip.shown())));
  }

  /** What screen readers call it, and any field or slider that it is made of. */
  public static <C extends JComponent> C name(C component, Message name) {
    return keep(
        component,
        Aspect.NAME,
        () -> {
          component.getAccessibleContext().setAccessibleName(name.shown());
          nameParts(component, name.shown());
        });
  }

  /** Adds a tab whose title follows the language. */
  public static void addTab(JTabbedPane tabs, Message title, JComponent page) {
    tabs.addTab("", page);
    keep(page, Aspect.TEXT, () -> tabs.setTitleAt(tabs.indexOfComponent(page), title.shown()));
  }

  private static void nameParts(Container whole, String name) {
    for (Component part : whole.getComponents()) {
      if (part instanceof JTextField || part instanceof JSlider) {
        part.getAccessibleContext().setAccessibleName(name);
      } else if (part instanceof JSpinner.DefaultEditor editor) {
        nameParts(editor, name);
      }
    }
  }

  private static <C extends JComponent> C keep(C component, Aspect aspect, Runnable task) {
    if (FOLLOWING.add(component)) {
      component.putClientProperty(Tasks.class, new Tasks(new EnumMap<>(Aspect.class)));
    }
    tasksOf(component).byAspect().put(aspect, task);
    task.run();
    return component;
  }

  private static Tasks tasksOf(JComponent component) {
    return (Tasks) component.getClientProperty(Tasks.class);
  }
}
