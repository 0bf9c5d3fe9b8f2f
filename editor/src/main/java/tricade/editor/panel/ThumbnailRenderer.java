package tricade.editor.panel;

import java.awt.Component;
import java.awt.Graphics;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.view.LevelPicture;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.level.Level;
import tricade.level.ParsedLevel;
import tricade.ui.Widgets;

/** A row of the pack list: a small picture, the level's name and its size. */
final class ThumbnailRenderer extends JComponent implements ListCellRenderer<ParsedLevel> {
  static final int HEIGHT = LevelPicture.THUMBNAIL_HEIGHT + 8;

  private final JLabel picture = new JLabel();
  private final JLabel name = new JLabel();
  private final JLabel details = new JLabel();

  ThumbnailRenderer() {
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
    Bitmap thumbnail = new Bitmap(LevelPicture.THUMBNAIL_WIDTH, LevelPicture.THUMBNAIL_HEIGHT);
    Level level = parsed.level();
    if (level == null) {
      thumbnail.clear(Palette.BLACK);
      thumbnail.drawCentred(
          Widgets.SPRITES.still("warning"), thumbnail.width / 2, thumbnail.height / 2);
    } else {
      LevelPicture.thumbnail(thumbnail, level, 0, 0);
    }
    picture.setIcon(new ImageIcon(thumbnail.toImage(1)));
    name.setText((index + 1) + ". " + parsed.title());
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
