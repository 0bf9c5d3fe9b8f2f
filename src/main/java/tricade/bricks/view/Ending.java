package tricade.bricks.view;

import java.util.List;
import java.util.stream.Stream;
import tricade.bricks.Idol;
import tricade.bricks.Point;
import tricade.bricks.Round;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.SpriteSheet;
import tricade.language.Message;
import tricade.ui.Widgets;

/**
 * After the Idol: day breaks over the field, the paddle takes the road home, and the story is told
 * a letter at a time.
 */
final class Ending {
  private static final int DAWN_AT = Ticks.of(3.2);
  private static final int FADE_TICKS = Ticks.of(1.2);
  private static final int JOURNEY_TICKS = Ticks.of(10);
  private static final int LAST_TICK = FADE_TICKS + JOURNEY_TICKS + Ticks.of(1);

  /** The bends of the road in the picture, in art pixels. */
  private static final List<Point> ROAD =
      List.of(
          new Point(312, 350),
          new Point(308, 312),
          new Point(346, 280),
          new Point(316, 256),
          new Point(352, 240),
          new Point(378, 226));

  private final Message story;

  /** It goes on once the world has stopped. */
  private int sinceEnd;

  Ending(Message story) {
    this.story = story;
  }

  void tick(boolean won) {
    sinceEnd = won ? sinceEnd + 1 : 0;
  }

  boolean isOn(Round round) {
    return hasFallen(round) && age(round) < LAST_TICK;
  }

  /** Nothing, unless the Idol has crumbled in that round. */
  void draw(Frame frame, Round round, Box field) {
    int age = age(round);
    if (age <= 0) {
      return;
    }
    Bitmap dawn = SpriteSheet.named("bricks-ending").still("dawn");
    int weight = Math.min(256, 256 * age / FADE_TICKS);
    int left = field.centreX() - dawn.width / 2;
    for (int y = field.y(); y < field.bottom(); y++) {
      for (int x = field.x(); x < field.right(); x++) {
        frame.plot(
            x,
            y,
            Palette.opaque(Palette.mix(frame.at(x, y), dawn.at(x - left, y - field.y()), weight)));
      }
    }
    if (age > FADE_TICKS) {
      drawTraveller(frame, Math.min(1, (double) (age - FADE_TICKS) / JOURNEY_TICKS));
      drawStory(frame, field, (age - FADE_TICKS) / 3);
    }
  }

  private static boolean hasFallen(Round round) {
    return round.boss().filter(boss -> boss instanceof Idol && !boss.alive()).isPresent();
  }

  private int age(Round round) {
    return hasFallen(round)
        ? Math.min(round.boss().orElseThrow().clock(), LAST_TICK) + sinceEnd - DAWN_AT
        : 0;
  }

  /** It shrinks with the distance. */
  private static void drawTraveller(Frame frame, double way) {
    if (way < 1) {
      int leg = (int) (way * (ROAD.size() - 1));
      double along = way * (ROAD.size() - 1) - leg;
      Point from = ROAD.get(leg);
      Point to = ROAD.get(leg + 1);
      Bitmap paddle = PaddleSkin.ALL.in(frame).dress(BricksArt.SHEET.still("paddle"));
      frame.drawCentred(
          way < 0.3 ? paddle : way < 0.6 ? paddle.halved() : paddle.halved().halved(),
          (int) (from.x() + (to.x() - from.x()) * along),
          (int) (from.y() + (to.y() - from.y()) * along));
    }
  }

  private void drawStory(Frame frame, Box field, int told) {
    List<String> lines =
        story
            .shown()
            .lines()
            .flatMap(
                line ->
                    line.isEmpty()
                        ? Stream.of(line)
                        : PixelFont.wrapEvenly(line, field.width() - 8).stream())
            .toList();
    int letters = told;
    for (int i = 0; i < lines.size() && letters > 0; i++) {
      String line = lines.get(i);
      PixelFont.left(
          frame,
          line.substring(0, Math.min(letters, line.length())),
          Widgets.CENTRE - PixelFont.width(line) / 2,
          40 + i * PixelFont.LINE,
          Palette.CREAM);
      letters -= line.length();
    }
  }
}
