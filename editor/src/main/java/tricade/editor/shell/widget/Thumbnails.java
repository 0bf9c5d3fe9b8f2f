package tricade.editor.shell.widget;

import static tricade.language.Messages.tr;

import java.awt.Dimension;
import java.awt.Window;
import java.util.Arrays;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import javax.swing.Timer;
import tricade.content.ContentType;
import tricade.content.Parsed;
import tricade.gfx.Bitmap;
import tricade.gfx.Drawing;
import tricade.gfx.Palette;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.ui.Widgets;

/** Small pictures of levels of any kind, for lists and questions. */
public final class Thumbnails {
  public static final Dimension FULL_SIZE =
      new Dimension(GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT);

  /** On a screen lower than this, lists have pictures of half the size, to show more levels. */
  private static final int ROOMY_HEIGHT = 900;

  private static final int RETRY_MILLIS = 200;
  private static final int WIDEST_TITLE = 140;

  private final List<GameLevels<?>> kinds;

  /** A picture whose place is still being loaded is painted again a little later. */
  private final Timer retry =
      new Timer(RETRY_MILLIS, event -> Arrays.stream(Window.getWindows()).forEach(Window::repaint));

  public Thumbnails(List<Game> games) {
    kinds = games.stream().<GameLevels<?>>map(Game::levels).toList();
    retry.setRepeats(false);
  }

  /** The size of the pictures in lists, on a screen of that height. */
  public static Dimension listSize(int screenHeight) {
    int shrink = screenHeight < ROOMY_HEIGHT ? 2 : 1;
    return new Dimension(FULL_SIZE.width / shrink, FULL_SIZE.height / shrink);
  }

  @SuppressWarnings("unchecked") // Equal types hold the same class of level.
  public <T> GameLevels<T> kind(ContentType<T> type) {
    return (GameLevels<T>)
        kinds.stream().filter(kind -> kind.type().equals(type)).findFirst().orElseThrow();
  }

  /** A few words on its size. */
  public <T> String facts(Parsed<T> parsed) {
    return parsed.level() == null
        ? tr("cannot be read")
        : kind(parsed.type()).facts(parsed.levelOrThrow());
  }

  public Icon of(Parsed<?> parsed, Dimension size) {
    return Sketch.icon(
        size.width,
        size.height,
        g -> g.drawImage(picture(parsed).toImage(1), 0, 0, size.width, size.height, null));
  }

  /** The picture above a level's name, which is cut short if it is long. */
  public JLabel titled(String title, Parsed<?> parsed) {
    JLabel label = captioned(Message.verbatim(title), parsed);
    label.setMaximumSize(new Dimension(WIDEST_TITLE, Short.MAX_VALUE));
    return label;
  }

  /** The picture with a caption beneath it. */
  public JLabel captioned(Message caption, Parsed<?> parsed) {
    JLabel label =
        new JLabel(
            Dialogs.asPlainText(caption.shown()), of(parsed, FULL_SIZE), SwingConstants.CENTER);
    label.setHorizontalTextPosition(SwingConstants.CENTER);
    label.setVerticalTextPosition(SwingConstants.BOTTOM);
    return label;
  }

  /** A warning sign for a level that cannot be read. */
  private <T> Bitmap picture(Parsed<T> parsed) {
    Bitmap picture = new Bitmap(FULL_SIZE.width, FULL_SIZE.height);
    GameLevels<T> kind = kind(parsed.type());
    picture.clear(Palette.BLACK);
    if (parsed.level() == null) {
      picture.drawCentred(Widgets.SPRITES.still("warning"), picture.width / 2, picture.height / 2);
    } else if (kind.isPictured(parsed.levelOrThrow())) {
      Drawing.inTurn(() -> kind.thumbnail(picture, parsed.levelOrThrow(), 0, 0));
    } else {
      retry.start();
    }
    return picture;
  }
}
