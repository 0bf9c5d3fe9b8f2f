package tricade.ui;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Locale;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.core.Numbers;
import tricade.core.Status;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.SpriteSheet;
import tricade.language.Messages;

/** The plates, gauges and captions that all screens and HUDs are built from. */
public final class Widgets {
  public static final SpriteSheet SPRITES = SpriteSheet.named("cabinet");
  public static final int CENTRE = Frame.WIDTH / 2;

  /** The top of the reminder of the controls, while a player has not yet moved. */
  public static final int CONTROLS_CARD_TOP = 240;

  /** How far the middle of a column of figures is from the side of the picture. */
  public static final int CORNER = 40;

  private static final int HINT_ROOM = Frame.WIDTH - 8;
  private static final int BANNER_TITLE_HEIGHT = 26;
  private static final int BANNER_ROOM = Frame.WIDTH - 4 * CORNER;

  /** The y at which a banner of two lines just clears the reminder of the controls. */
  public static final int LOWEST_BANNER =
      CONTROLS_CARD_TOP - BANNER_TITLE_HEIGHT - 2 * PixelFont.LINE - 3;

  private Widgets() {}

  public static void panel(Bitmap frame, Box box, int edge) {
    frame.fillTranslucent(box.grown(-1), Palette.NIGHT, 236);
    frame.border(box.grown(1), Palette.BLACK);
    frame.border(box, edge);
    frame.border(box.grown(-1), Palette.opaque(Palette.scale(edge, 80)));
  }

  /** A bevelled key; a lit one has the focus. */
  public static void button(Bitmap frame, Box box, String label, boolean lit, boolean bright) {
    int middle = box.height() / 2;
    frame.border(box.grown(1), lit && bright ? Palette.YELLOW : Palette.BLACK);
    frame.fill(
        box.x() + 1,
        box.y() + 1,
        box.width() - 2,
        middle - 1,
        lit ? Palette.SCARLET : Palette.SLATE);
    frame.fill(
        box.x() + 1,
        box.y() + middle,
        box.width() - 2,
        box.height() - middle - 1,
        lit ? Palette.MAROON : Palette.DUSK);
    frame.border(box, lit ? Palette.WHITE : Palette.STEEL);
    frame.fill(box.x() + 2, box.y() + 1, box.width() - 4, 1, lit ? Palette.PINK : Palette.STEEL);
    PixelFont.centred(
        frame,
        PixelFont.fit(label, box.width() - 4),
        box.centreX(),
        box.centreY() - 7,
        lit ? Palette.WHITE : Palette.SILVER);
  }

  /** A red label over large white digits. */
  public static void counter(Bitmap frame, String label, int value, int x, int y) {
    PixelFont.centred(frame, label, x, y, Palette.RED);
    PixelFont.heading(frame, Integer.toString(value), x, y + 8, Palette.WHITE);
  }

  /** A red label over small white text. */
  public static void caption(Bitmap frame, String label, String value, int x, int y) {
    PixelFont.centred(frame, label, x, y, Palette.RED);
    PixelFont.centred(frame, value, x, y + 11, Palette.WHITE);
  }

  /** Lives and level in the top left corner, score and best in the top right. */
  public static void corners(
      Bitmap frame, Status status, String levelLabel, String level, int bestScore) {
    int right = Frame.WIDTH - CORNER;
    counter(frame, tr("LIVES"), status.lives(), CORNER, 6);
    caption(frame, levelLabel, level, CORNER, 42);
    counter(
        frame,
        tr("SCORE"),
        status.score(),
        Math.min(right, Frame.WIDTH - 6 - PixelFont.width(Integer.toString(status.score()))),
        6);
    // Translators: the best score so far.
    caption(frame, tr("BEST"), Integer.toString(Math.max(bestScore, status.score())), right, 42);
  }

  /** From 0. */
  public static int playerColour(int player) {
    return player == 0 ? Palette.SKY : Palette.ORANGE;
  }

  /** From 0. */
  public static String playerName(int player) {
    // Translators: player 1 or 2, as arcade machines call them. Three letters at most.
    return tr("%dUP", player + 1);
  }

  /** One player's share of a team's score. */
  public static void playerScore(Bitmap frame, int player, int score, int x, int y) {
    PixelFont.centred(frame, playerName(player), x, y, playerColour(player));
    PixelFont.centred(frame, Integer.toString(score), x, y + 11, Palette.WHITE);
  }

  public static void gauge(Bitmap frame, Box box, double fraction, int colour) {
    frame.fill(box.grown(1), Palette.BLACK);
    frame.fill(box, Palette.SLATE);
    int filled = (int) Math.ceil(box.width() * Numbers.clamp(fraction, 0, 1));
    frame.fill(box.x(), box.y(), filled, box.height(), colour);
    frame.fill(box.x(), box.y(), filled, 1, Palette.mix(colour, Palette.WHITE, 128));
  }

  /**
   * A title and lines beneath it, which slide in and, at the end of their time, out again. One
   * above the reminder of the controls rises if its lines would reach that.
   */
  public static void banner(
      Bitmap frame, int age, int duration, int y, int colour, String title, List<String> lines) {
    if (age >= duration) {
      return;
    }
    int early = Math.max(0, 10 - age);
    int late = Math.max(0, age - (duration - 10));
    int slide = 3 * late * late - early * early / 2;
    List<String> wrapped = PixelFont.wrap(lines, 300);
    int lowest = LOWEST_BANNER + (2 - wrapped.size()) * PixelFont.LINE;
    int titleY = y <= LOWEST_BANNER ? Math.min(y, lowest) : y;
    PixelFont.heading(
        frame, PixelFont.fit(title, BANNER_ROOM), CENTRE + slide, titleY, colour, BANNER_ROOM);
    int top = titleY + BANNER_TITLE_HEIGHT;
    for (String line : wrapped) {
      // White words have to be read over white bricks too.
      frame.fillTranslucent(
          new Box(
              CENTRE - slide - PixelFont.width(line) / 2 - 4,
              top + 1,
              PixelFont.width(line) + 9,
              PixelFont.LINE),
          Palette.BLACK,
          150);
      PixelFont.centred(frame, line, CENTRE - slide, top, Palette.WHITE);
      top += PixelFont.LINE;
    }
  }

  /** Help along the bottom edge. If one line cannot hold it even with less space, it takes more. */
  public static void hint(Bitmap frame, String text) {
    List<String> lines =
        PixelFont.wrapEvenly(
            PixelFont.width(text) <= HINT_ROOM ? text : tightened(text), HINT_ROOM);
    int top = Frame.HEIGHT - 2 - Math.max(1, lines.size()) * PixelFont.LINE;
    frame.fillTranslucent(new Box(0, top, Frame.WIDTH, Frame.HEIGHT - top), Palette.BLACK, 215);
    PixelFont.centred(frame, lines, CENTRE, top, Palette.GREY);
  }

  public static boolean isOneHintLine(String text) {
    return PixelFont.width(tightened(text)) <= HINT_ROOM;
  }

  private static String tightened(String hint) {
    return hint.replaceAll(" {2,}", " ");
  }

  public static Bitmap medal(Medal medal) {
    return SPRITES.still("medal." + Ids.of(medal));
  }

  /** A medal that has just been won: large, and glinting. For none, its empty place. */
  public static Bitmap largeMedal(Medal medal, int age) {
    return medal == Medal.NONE
        ? medal(medal).doubled()
        : SPRITES.get("medal.big." + Ids.of(medal)).looped(age);
  }

  /** With the thousands set off as the player's language does it. */
  public static String number(long value) {
    return String.format(Messages.locale(), "%,d", value);
  }

  public static String capitals(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
