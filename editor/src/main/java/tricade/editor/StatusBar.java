package tricade.editor;

import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.editor.tool.Toolbox;
import tricade.level.Brick;
import tricade.level.Cell;
import tricade.level.Layout;
import tricade.level.Spot;

/** The last message or the tool's hint, the cell under the cursor, and the counts. */
final class StatusBar extends JPanel {
  private final Desk desk;
  private final JLabel message = new JLabel();
  private final JLabel cell = new JLabel();
  private final JLabel counts = new JLabel();

  StatusBar(Desk desk, Toolbox toolbox) {
    super(new MigLayout("fillx, insets 3 10 4 10, gapx 24", "[grow, fill][][]"));
    this.desk = desk;
    cell.setName("cell");
    counts.setName("counts");
    add(message, "wmin 0");
    add(cell);
    add(counts);
    desk.onChange(this::refresh);
    desk.onCursor(this::refresh);
    Runnable hint = () -> say(Ids.label(toolbox.tool()) + ": " + toolbox.tool().hint() + ".");
    toolbox.onChange(hint);
    hint.run();
  }

  void say(String text) {
    message.setText(Dialogs.plain(text));
  }

  private void refresh() {
    cell.setText(
        desk.active()
            .map(frame -> describe(frame.easel().shown(), frame.easel().cursor()))
            .orElse(""));
    counts.setText(
        desk.active()
            .map(
                frame ->
                    count(frame.easel().shown())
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
