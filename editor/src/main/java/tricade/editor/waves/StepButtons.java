package tricade.editor.waves;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JToolBar;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Texts;

/**
 * The buttons beneath a storyboard. Where their texts do not fit, the last show only their icons.
 */
final class StepButtons extends JToolBar {
  private final List<JButton> buttons = new ArrayList<>();

  StepButtons(List<Action> actions) {
    for (Action action : actions) {
      JButton button = new JButton();
      ActionFactory.addButton(this, action, button);
      button.putClientProperty(FlatClientProperties.STYLE, "font: -2");
      buttons.add(button);
    }
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            fit();
          }
        });
    Texts.follow(this, this::fit);
  }

  private void fit() {
    buttons.forEach(
        button -> {
          button.setHideActionText(false);
          button.setText(ActionFactory.labelOf(button.getAction()));
        });
    for (int index = buttons.size() - 1; index >= 0 && neededWidth() > getWidth(); index--) {
      buttons.get(index).setHideActionText(true);
    }
  }

  private int neededWidth() {
    return getInsets().left
        + getInsets().right
        + buttons.stream().mapToInt(button -> button.getPreferredSize().width).sum();
  }
}
