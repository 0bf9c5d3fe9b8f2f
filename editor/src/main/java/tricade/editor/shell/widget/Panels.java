package tricade.editor.shell.widget;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import tricade.language.Message;

/** The titles of the side panels, and their frames. */
public final class Panels {
  private Panels() {}

  public static JLabel heading(Message text) {
    return bold(Texts.label(text));
  }

  public static <L extends JLabel> L bold(L label) {
    label.putClientProperty(FlatClientProperties.STYLE, "font: bold");
    return label;
  }

  /** It scrolls up and down only. */
  public static JScrollPane scrolling(JComponent panel) {
    JScrollPane scroller =
        new JScrollPane(
            panel,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_AS_NEEDED,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    scroller.getVerticalScrollBar().setUnitIncrement(20);
    return scroller;
  }

  /** It scrolls left and right only, and always has its bar. */
  public static JScrollPane scrollingAcross(JComponent strip) {
    JScrollPane scroller =
        new JScrollPane(
            strip,
            ScrollPaneConstants.VERTICAL_SCROLLBAR_NEVER,
            ScrollPaneConstants.HORIZONTAL_SCROLLBAR_ALWAYS);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    return scroller;
  }
}
