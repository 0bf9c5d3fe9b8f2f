package tricade.editor.panel;

import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.content.Spot;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Dialogs;
import tricade.editor.tool.ToolSettings;

/** The last message or the tool's hint, the cell under the cursor, and the counts. */
public final class StatusBar extends JPanel {
  private final LevelWindows levelWindows;
  private final JLabel message = new JLabel();
  private final JLabel cell = new JLabel();
  private final JLabel counts = new JLabel();

  public StatusBar(LevelWindows levelWindows, ToolSettings toolSettings) {
    super(new MigLayout("fillx, insets 3 10 4 10, gapx 24", "[grow, fill][][]"));
    this.levelWindows = levelWindows;
    message.setName("status");
    cell.setName("cell");
    counts.setName("counts");
    add(message, "wmin 0");
    add(cell);
    add(counts);
    levelWindows.onChange(this::refresh);
    levelWindows.onCursorMove(this::refresh);
    Runnable hint =
        () -> showMessage(Ids.label(toolSettings.tool()) + ": " + toolSettings.tool().hint() + ".");
    toolSettings.onChange(hint);
    hint.run();
  }

  public void showMessage(String text) {
    message.setText(Dialogs.asPlainText(text));
  }

  private void refresh() {
    cell.setText(
        levelWindows
            .active()
            .map(
                frame ->
                    describe(frame.gridEditor().displayedLayout(), frame.gridEditor().cursor()))
            .orElse(""));
    counts.setText(
        levelWindows
            .active()
            .map(
                frame ->
                    count(frame.gridEditor().displayedLayout())
                        + "  ·  "
                        + Math.round(frame.view().scale() * 50)
                        + "%")
            .orElse(""));
  }

  private static String describe(Layout layout, Spot spot) {
    Cell cell = layout.at(spot);
    String content =
        (cell.brick() == null ? "empty" : Ids.label(cell.brick()))
            + (cell.capsule() == null ? "" : " with " + Ids.label(cell.capsule()));
    return layout.contains(spot)
        ? "Row " + (spot.row() + 1) + ", column " + (spot.column() + 1) + ": " + content
        : "";
  }

  private static String count(Layout layout) {
    return Numbers.count(layout.brickCount(), "brick")
        + ", "
        + layout.bricks(Brick::required).size()
        + " to break, "
        + Numbers.count(layout.where(cell -> cell.capsule() != null).size(), "capsule");
  }
}
