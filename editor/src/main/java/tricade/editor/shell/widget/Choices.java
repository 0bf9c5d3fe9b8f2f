package tricade.editor.shell.widget;

import java.awt.Component;
import java.util.List;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import tricade.core.Ids;

/** Drop-down lists of a few values, under their labels. */
public final class Choices {
  private Choices() {}

  public static <E extends Enum<E>> JComboBox<E> of(List<E> values) {
    return of("", values, Ids::label);
  }

  /** The name labels it in a form. */
  public static <T> JComboBox<T> of(String name, List<T> values, Function<T, String> label) {
    JComboBox<T> combo = new JComboBox<>();
    combo.setName(name);
    values.forEach(combo::addItem);
    combo.setRenderer(
        new DefaultListCellRenderer() {
          @Override
          public Component getListCellRendererComponent(
              JList<?> list, Object value, int index, boolean selected, boolean focused) {
            return super.getListCellRendererComponent(
                list,
                values.stream()
                    .filter(each -> each.equals(value))
                    .findFirst()
                    .map(label)
                    .map(Dialogs::asPlainText)
                    .orElse(""),
                index,
                selected,
                focused);
          }
        });
    return combo;
  }

  public static <T> T chosen(JComboBox<T> combo) {
    return combo.getItemAt(combo.getSelectedIndex());
  }
}
