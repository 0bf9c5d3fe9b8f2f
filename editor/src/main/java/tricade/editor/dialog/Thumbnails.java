package tricade.editor.dialog;

import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import tricade.bricks.view.LevelPicture;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.level.Level;
import tricade.ui.Widgets;

/** Small pictures of levels, for lists and questions. */
public final class Thumbnails {
  private Thumbnails() {}

  /** A warning sign for a level that cannot be read. */
  public static Icon of(@Nullable Level level) {
    Bitmap picture = new Bitmap(LevelPicture.THUMBNAIL_WIDTH, LevelPicture.THUMBNAIL_HEIGHT);
    if (level == null) {
      picture.clear(Palette.BLACK);
      picture.drawCentred(Widgets.SPRITES.still("warning"), picture.width / 2, picture.height / 2);
    } else {
      LevelPicture.thumbnail(picture, level, 0, 0);
    }
    return new ImageIcon(picture.toImage(1));
  }

  /** The picture with a caption beneath it. */
  public static JLabel captioned(String caption, @Nullable Level level) {
    JLabel label = new JLabel(Dialogs.asPlainText(caption), of(level), SwingConstants.CENTER);
    label.setHorizontalTextPosition(SwingConstants.CENTER);
    label.setVerticalTextPosition(SwingConstants.BOTTOM);
    return label;
  }
}
