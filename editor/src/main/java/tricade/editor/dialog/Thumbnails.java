package tricade.editor.dialog;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.bricks.view.LevelPicture;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.play.GameLevels;
import tricade.ui.Widgets;

/** Small pictures of levels, for lists and questions. */
public final class Thumbnails {
  /** On a screen lower than this, lists have pictures of half the size, to show more levels. */
  private static final int ROOMY_HEIGHT = 900;

  private Thumbnails() {}

  /** The size of the pictures in lists, on a screen of that height. */
  public static Dimension listSize(int screenHeight) {
    int shrink = screenHeight < ROOMY_HEIGHT ? 2 : 1;
    return new Dimension(GameLevels.THUMBNAIL_WIDTH / shrink, GameLevels.THUMBNAIL_HEIGHT / shrink);
  }

  public static Icon of(@Nullable Level level, Dimension size) {
    BufferedImage picture = picture(level);
    if (picture.getHeight() == size.height) {
      return new ImageIcon(picture);
    }
    BufferedImage small = new BufferedImage(size.width, size.height, BufferedImage.TYPE_INT_RGB);
    Graphics2D g = small.createGraphics();
    g.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    g.drawImage(picture, 0, 0, size.width, size.height, null);
    g.dispose();
    return new ImageIcon(small);
  }

  public static Icon of(@Nullable Level level) {
    return new ImageIcon(picture(level));
  }

  /** A warning sign for a level that cannot be read. */
  private static BufferedImage picture(@Nullable Level level) {
    Bitmap picture = new Bitmap(GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT);
    if (level == null) {
      picture.clear(Palette.BLACK);
      picture.drawCentred(Widgets.SPRITES.still("warning"), picture.width / 2, picture.height / 2);
    } else {
      LevelPicture.thumbnail(picture, level, 0, 0);
    }
    return picture.toImage(1);
  }

  /** The picture with a caption beneath it. */
  public static JLabel captioned(String caption, @Nullable Level level) {
    JLabel label = new JLabel(Dialogs.asPlainText(caption), of(level), SwingConstants.CENTER);
    label.setHorizontalTextPosition(SwingConstants.CENTER);
    label.setVerticalTextPosition(SwingConstants.BOTTOM);
    return label;
  }
}
