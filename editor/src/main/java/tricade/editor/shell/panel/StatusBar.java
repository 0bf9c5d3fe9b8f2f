package tricade.editor.shell.panel;

import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.widget.FittedLabel;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/** The last message or the tool's hint, the cell under the cursor, and the counts. */
public final class StatusBar extends JPanel {
  private final LevelWindows levelWindows;
  private final JLabel message = new FittedLabel();
  private final JLabel cell = new JLabel();
  private final JLabel counts = new JLabel();

  public StatusBar(LevelWindows levelWindows) {
    super(new MigLayout("fillx, insets 0 10 1 10, gapx 24", "[grow, fill][][]"));
    this.levelWindows = levelWindows;
    message.setName("status");
    cell.setName("cell");
    counts.setName("counts");
    add(message, "wmin 0");
    add(cell);
    add(counts);
    levelWindows.onChange(this::refresh);
    levelWindows.onCursorMove(this::refresh);
  }

  public void showMessage(Message text) {
    Texts.text(message, text);
  }

  private void refresh() {
    cell.setText(levelWindows.active().map(frame -> frame.view().atCursor()).orElse(""));
    counts.setText(levelWindows.active().map(frame -> frame.view().facts()).orElse(""));
  }
}
