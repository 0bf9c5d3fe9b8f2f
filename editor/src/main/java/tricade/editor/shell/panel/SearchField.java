package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import javax.swing.JButton;
import javax.swing.JTextField;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/** The field above the pack list. Its hint is the longest that fits. */
final class SearchField extends JTextField {
  private static final Message SEARCH = msg("Search the pack");
  private static final Message SEARCH_HINT = msg("Search; Enter tries other packs");

  SearchField() {
    setName("search");
    Texts.tip(Texts.name(this, SEARCH), SEARCH_HINT);
    Texts.follow(this, this::showHint);
    addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            showHint();
          }
        });
    // The theme adds a button that clears it, and a new one whenever the theme changes.
    addContainerListener(
        new ContainerAdapter() {
          @Override
          public void componentAdded(ContainerEvent event) {
            if (event.getChild() instanceof JButton clear) {
              Texts.name(clear, msg("Clear the search"));
            }
          }
        });
    putClientProperty(FlatClientProperties.TEXT_FIELD_SHOW_CLEAR_BUTTON, true);
  }

  private void showHint() {
    Insets insets = getInsets();
    boolean fits =
        getFontMetrics(getFont()).stringWidth(SEARCH_HINT.shown())
            <= getWidth() - insets.left - insets.right;
    putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, (fits ? SEARCH_HINT : SEARCH).shown());
  }
}
