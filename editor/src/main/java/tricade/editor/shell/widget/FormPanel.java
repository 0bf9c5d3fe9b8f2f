package tricade.editor.shell.widget;

import java.awt.Dimension;
import java.awt.LayoutManager;
import javax.swing.JPanel;

/** A panel that is as narrow as its scroll pane, which has no bar across. */
public abstract class FormPanel extends JPanel {
  protected FormPanel(LayoutManager layout) {
    super(layout);
  }

  @Override
  public final Dimension getPreferredSize() {
    return new Dimension(0, super.getPreferredSize().height);
  }
}
