package tricade.bricks.view;

import java.util.Arrays;
import java.util.List;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.Stop;
import tricade.bricks.level.Layout;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.GameLevels;
import tricade.ui.Widgets;

/** The card below Ascent's map that says what one way on risks and pays. */
final class WayCard {
  private static final int WIDTH = 206;
  private static final int HEIGHT = 75;
  private static final int TOP = 268;
  private static final int PICTURE_WIDTH = 6 * Layout.USUAL_COLUMNS;
  private static final int LINE_PITCH = 11;
  private static final int MOST_LINES = 5;

  private WayCard() {}

  static void draw(Frame frame, AscentMap.Place place, boolean chosen, int age) {
    Box card =
        new Box(Widgets.CENTRE + (place.lane() - 1) * (WIDTH + 5) - WIDTH / 2, TOP, WIDTH, HEIGHT);
    Widgets.panel(frame, card, chosen ? Palette.ORANGE : Palette.SLATE);
    // In a language with long texts the picture gives way to them, on all cards alike.
    boolean large = Arrays.stream(Stop.values()).allMatch(WayCard::fitsBesideLargePicture);
    int pictureWidth = large ? PICTURE_WIDTH : PICTURE_WIDTH / 2;
    frame.drawCentred(picture(place, large), card.x() + 4 + pictureWidth / 2, card.centreY());
    Stop stop = place.stop();
    int left = card.x() + 9 + pictureWidth;
    List<String> risk = PixelFont.wrap(stop.risk().shown(), roomBeside(pictureWidth));
    List<String> pay = PixelFont.wrap(stop.pay().shown(), roomBeside(pictureWidth));
    boolean roomy = risk.size() <= 2 && pay.size() <= 2;
    int riskTop = card.y() + (roomy ? 17 : 15);
    PixelFont.left(
        frame, Widgets.capitals(stop.label().shown()), left, card.y() + 3, Palette.YELLOW);
    drawLines(frame, risk, left, riskTop, stop.game().isPresent() ? Palette.SKY : Palette.PINK);
    drawLines(
        frame,
        pay,
        left,
        roomy ? card.y() + 44 : riskTop + LINE_PITCH * risk.size() + 1,
        Palette.GREEN);
    if (chosen) {
      frame.border(card.grown(2), age / 20 % 2 == 0 ? Palette.YELLOW : Palette.WHITE);
    } else {
      frame.fillTranslucent(card, Palette.BLACK, 70);
    }
  }

  private static boolean fitsBesideLargePicture(Stop stop) {
    int room = roomBeside(PICTURE_WIDTH);
    return PixelFont.width(Widgets.capitals(stop.label().shown())) <= room
        && PixelFont.wrap(List.of(stop.risk().shown(), stop.pay().shown()), room).size()
            <= MOST_LINES;
  }

  private static int roomBeside(int pictureWidth) {
    return WIDTH - pictureWidth - 12;
  }

  private static Bitmap picture(AscentMap.Place place, boolean large) {
    if (place.stop() != Stop.PLAIN && place.stop() != Stop.HARD) {
      Bitmap icon = MapPainter.icon(place.stop());
      return large ? icon.doubled() : icon;
    }
    Bitmap thumbnail = new Bitmap(PICTURE_WIDTH, GameLevels.THUMBNAIL_HEIGHT);
    LevelPicture.thumbnail(
        thumbnail, place.level(), (PICTURE_WIDTH - GameLevels.THUMBNAIL_WIDTH) / 2, 0);
    return large ? thumbnail : thumbnail.halved();
  }

  private static void drawLines(Frame frame, List<String> lines, int x, int top, int colour) {
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.left(frame, lines.get(i), x, top + LINE_PITCH * i, colour);
    }
  }
}
