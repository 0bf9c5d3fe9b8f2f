package tricade.editor.panel;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JLabel;

/** The titles of the side panels. */
final class Headings {
  private Headings() {}

  static JLabel of(String text) {
    JLabel label = new JLabel(text);
    label.putClientProperty(FlatClientProperties.STYLE, "font: bold");
    return label;
  }
}
