package tricade.editor.panel;

import java.awt.Component;
import java.util.List;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JComboBox;
import javax.swing.JList;
import tricade.core.Ids;

/** Drop-down lists of an enum's constants, under their labels. */
final class Choices {
  private Choices() {}

  static <E extends Enum<E>> JComboBox<E> of(List<E> values) {
    JComboBox<E> combo = new JComboBox<>();
    values.forEach(combo::addItem);
    combo.setRenderer(
        new DefaultListCellRenderer() {
          @Override
          public Component getListCellRendererComponent(
              JList<?> list, Object value, int index, boolean selected, boolean focused) {
            return super.getListCellRendererComponent(
                list,
                value instanceof Enum<?> constant ? Ids.label(constant) : value,
                index,
                selected,
                focused);
          }
        });
    return combo;
  }
}
