package tricade.editor.bricks;

import static tricade.language.Messages.msg;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.text.ParseException;
import java.util.function.Consumer;
import javax.swing.JFormattedTextField;
import javax.swing.JLabel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import tricade.core.Bounds;
import tricade.editor.shell.widget.Texts;

/**
 * A spinner for a whole number within bounds. A refused number gives way to the old one, and a
 * label beneath then shows the bounds.
 */
final class NumberField extends JSpinner {
  final JLabel complaint = new JLabel("", SwingConstants.RIGHT);
  private final Consumer<NumberField> refused;

  /** The consumer is given this field whenever it refuses a number. */
  NumberField(Bounds bounds, int step, Consumer<NumberField> refused) {
    super(new SpinnerNumberModel((int) bounds.min(), (int) bounds.min(), (int) bounds.max(), step));
    this.refused = refused;
    setEditor(new JSpinner.NumberEditor(this, "0"));
    // Translators: The least and the greatest number that a field takes.
    Texts.tip(this, msg("%1$d to %2$d", (int) bounds.min(), (int) bounds.max()));
    Texts.text(complaint, msg("Only %1$d to %2$d", (int) bounds.min(), (int) bounds.max()));
    complaint.setName("complaint");
    complaint.putClientProperty(
        FlatClientProperties.STYLE,
        "font: bold; [dark]foreground: #ff9a90; [light]foreground: #b00020");
    complaint.setVisible(false);
    text()
        .addKeyListener(
            new KeyAdapter() {
              @Override
              public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ENTER) {
                  commit();
                }
              }
            });
    text()
        .addFocusListener(
            new FocusAdapter() {
              @Override
              public void focusLost(FocusEvent event) {
                if (!text().isEditValid()) {
                  refused.accept(NumberField.this);
                }
              }
            });
  }

  int number() {
    return ((Number) getValue()).intValue();
  }

  JFormattedTextField text() {
    return ((JSpinner.DefaultEditor) getEditor()).getTextField();
  }

  /** Applies a number that is typed but not yet confirmed. */
  void commit() {
    try {
      commitEdit();
    } catch (ParseException notANumberInRange) {
      refused.accept(this);
      text().setValue(getValue());
    }
  }

  void showComplaint(boolean shown) {
    complaint.setVisible(shown);
    putClientProperty(
        FlatClientProperties.OUTLINE, shown ? FlatClientProperties.OUTLINE_ERROR : null);
  }
}
