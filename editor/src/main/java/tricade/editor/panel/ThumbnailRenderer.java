package tricade.editor.panel;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.level.Level;
import tricade.content.Parsed;
import tricade.core.Numbers;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Thumbnails;
import tricade.editor.document.Document;

/** A row of the pack list: a small picture, the level's name and its size. */
final class ThumbnailRenderer extends JComponent implements ListCellRenderer<Parsed<Level>> {
  private final JLabel picture = new JLabel();
  private final JLabel name = new JLabel();
  private final JLabel details = new JLabel();

  private final LevelWindows levelWindows;
  private final Dimension pictureSize;

  /** A level that is open shows as it is there, saved or not. */
  ThumbnailRenderer(LevelWindows levelWindows, Dimension pictureSize) {
    this.pictureSize = pictureSize;
    this.levelWindows = levelWindows;
    setLayout(
        new MigLayout(
            "insets 0 4 0 4, gap 8 0",
            "[" + pictureSize.width + "!][grow, fill]",
            "[grow, bottom][grow, top]"));
    add(picture, "spany 2, aligny center, h " + pictureSize.height + "!");
    add(name, "wmin 0, wrap");
    add(details, "wmin 0");
  }

  /** Room for the picture, and for the two lines beside it. */
  int rowHeight() {
    return Math.max(pictureSize.height + 4, 2 * name.getFontMetrics(name.getFont()).getHeight());
  }

  @Override
  public Component getListCellRendererComponent(
      JList<? extends Parsed<Level>> list,
      Parsed<Level> parsed,
      int index,
      boolean selected,
      boolean focused) {
    Optional<Document> open = levelWindows.frameOf(parsed).map(LevelFrame::document);
    Level level = open.map(Document::level).orElse(parsed.level());
    picture.setIcon(Thumbnails.of(level, pictureSize));
    name.setText(
        (open.filter(Document::modified).isPresent() ? "* " : "")
            + (index + 1)
            + ". "
            + open.map(Document::title).orElse(parsed.title()));
    details.setText(
        level == null ? "cannot be read" : Numbers.count(level.layout().brickCount(), "brick"));
    setBackground(selected ? list.getSelectionBackground() : list.getBackground());
    name.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
    details.setForeground(
        selected ? list.getSelectionForeground() : UIManager.getColor("Label.disabledForeground"));
    return this;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(getBackground());
    graphics.fillRect(0, 0, getWidth(), getHeight());
  }
}
