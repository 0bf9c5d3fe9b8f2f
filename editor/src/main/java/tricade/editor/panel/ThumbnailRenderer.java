package tricade.editor.panel;

import java.awt.Component;
import java.awt.Graphics;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.view.LevelPicture;
import tricade.core.Numbers;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Thumbnails;
import tricade.editor.document.Document;
import tricade.level.Level;
import tricade.level.ParsedLevel;

/** A row of the pack list: a small picture, the level's name and its size. */
final class ThumbnailRenderer extends JComponent implements ListCellRenderer<ParsedLevel> {
  static final int HEIGHT = LevelPicture.THUMBNAIL_HEIGHT + 8;

  private final JLabel picture = new JLabel();
  private final JLabel name = new JLabel();
  private final JLabel details = new JLabel();

  private final LevelWindows levelWindows;

  /** A level that is open shows as it is there, saved or not. */
  ThumbnailRenderer(LevelWindows levelWindows) {
    this.levelWindows = levelWindows;
    setLayout(
        new MigLayout(
            "insets 4, gap 8 0",
            "[" + LevelPicture.THUMBNAIL_WIDTH + "!][grow, fill]",
            "[grow, bottom][grow, top]"));
    add(picture, "spany 2, h " + LevelPicture.THUMBNAIL_HEIGHT + "!");
    add(name, "wmin 0, wrap");
    add(details, "wmin 0");
  }

  @Override
  public Component getListCellRendererComponent(
      JList<? extends ParsedLevel> list,
      ParsedLevel parsed,
      int index,
      boolean selected,
      boolean focused) {
    Optional<Document> open = levelWindows.frameOf(parsed).map(LevelFrame::document);
    Level level = open.map(Document::level).orElse(parsed.level());
    picture.setIcon(Thumbnails.of(level));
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
