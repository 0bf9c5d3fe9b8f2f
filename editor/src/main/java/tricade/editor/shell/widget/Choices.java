package tricade.editor.shell.widget;

import java.awt.Component;
import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import tricade.language.Labelled;
import tricade.language.Message;

/** Drop-down lists of a few values, under their labels. */
public final class Choices {
  private Choices() {}

  public static <T extends Labelled> JComboBox<T> of(Message name, List<T> values) {
    return of(name, values, Labelled::label);
  }

  /** The name labels it in a form, and for screen readers. */
  public static <T> JComboBox<T> of(Message name, List<T> values, Function<T, Message> label) {
    JComboBox<T> combo = Texts.name(new JComboBox<>(), name);
    combo.setName(name.english());
    values.forEach(combo::addItem);
    // A new renderer has the rows measured again.
    Texts.follow(combo, () -> combo.setRenderer(renderer(values, label)));
    return combo;
  }

  public static <T> T chosen(JComboBox<T> combo) {
    return combo.getItemAt(combo.getSelectedIndex());
  }

  private static <T> DefaultListCellRenderer renderer(List<T> values, Function<T, Message> label) {
    return new DefaultListCellRenderer() {
      @Override
      public Component getListCellRendererComponent(
          JList<?> list, Object value, int index, boolean selected, boolean focused) {
        return super.getListCellRendererComponent(
            list,
            values.stream()
                .filter(each -> each.equals(value))
                .findFirst()
                .map(label)
                .map(Message::shown)
                .map(Dialogs::asPlainText)
                .orElse(""),
            index,
            selected,
            focused);
      }
    };
  }
}
