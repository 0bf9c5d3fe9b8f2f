package tricade.bricks.view;

import java.util.List;
import tricade.bricks.Boss;
import tricade.bricks.Idol;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.gfx.SpriteSheet;
import tricade.ui.Widgets;

/**
 * After the Idol: day breaks over the field, the paddle takes the road home, and the story is told
 * a letter at a time.
 */
final class Ending {
  private static final int DAWN_AT = Ticks.of(3.2);
  private static final int FADE_TICKS = Ticks.of(1.2);
  private static final int JOURNEY_TICKS = Ticks.of(10);
  private static final List<String> STORY =
      List.of(
          "The Idol built every wall you broke.",
          "Now it is one more heap of bricks,",
          "and the way home lies open.",
          "",
          "Thank you for playing.");

  /** The bends of the road in the picture, in art pixels. */
  private static final List<Boss.Point> ROAD =
      List.of(
          new Boss.Point(312, 350),
          new Boss.Point(308, 312),
          new Boss.Point(346, 280),
          new Boss.Point(316, 256),
          new Boss.Point(352, 240),
          new Boss.Point(378, 226));

  private Ending() {}

  /** Nothing, unless that boss is the Idol and has crumbled. */
  static void draw(Frame frame, Boss boss, Box field) {
    int age = boss instanceof Idol && !boss.alive() ? boss.clock() - DAWN_AT : 0;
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
      drawStory(frame, (age - FADE_TICKS) / 3);
    }
  }

  /** It shrinks with the distance. */
  private static void drawTraveller(Frame frame, double way) {
    if (way < 1) {
      int leg = (int) (way * (ROAD.size() - 1));
      double along = way * (ROAD.size() - 1) - leg;
      Boss.Point from = ROAD.get(leg);
      Boss.Point to = ROAD.get(leg + 1);
      Bitmap paddle = BricksArt.SHEET.still("paddle");
      frame.drawCentred(
          way < 0.3 ? paddle : way < 0.6 ? paddle.halved() : paddle.halved().halved(),
          (int) (from.x() + (to.x() - from.x()) * along),
          (int) (from.y() + (to.y() - from.y()) * along));
    }
  }

  private static void drawStory(Frame frame, int told) {
    int letters = told;
    for (int i = 0; i < STORY.size() && letters > 0; i++) {
      String line = STORY.get(i);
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
