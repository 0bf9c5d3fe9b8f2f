package tricade.screen.options;

import java.awt.Point;
import java.util.Map;
import java.util.Objects;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.SpriteSheet;
import tricade.input.PadKey;
import tricade.ui.Widgets;

/** A gamepad with one of its controls pointed out. */
final class PadPicture {
  /** Where each control is in the sprite. */
  private static final Map<Integer, Point> PLACES =
      Map.of(
          PadKey.UP,
          new Point(35, 28),
          PadKey.DOWN,
          new Point(35, 46),
          PadKey.LEFT,
          new Point(26, 37),
          PadKey.RIGHT,
          new Point(44, 37),
          PadKey.SOUTH,
          new Point(124, 48),
          PadKey.EAST,
          new Point(135, 37),
          PadKey.WEST,
          new Point(113, 37),
          PadKey.START,
          new Point(90, 30),
          PadKey.LEFT_SHOULDER,
          new Point(35, 5),
          PadKey.RIGHT_SHOULDER,
          new Point(124, 5));

  private PadPicture() {}

  static void draw(Frame frame, int centreY, int key, int age) {
    Bitmap pad = SpriteSheet.named("controls").still("pad");
    frame.drawCentred(pad, Widgets.CENTRE, centreY);
    Point place = Objects.requireNonNull(PLACES.get(key));
    int x = Widgets.CENTRE - pad.width / 2 + place.x;
    int y = centreY - pad.height / 2 + place.y;
    frame.drawCentred(SpriteSheet.named("controls").get("pad.lit").looped(age), x, y);
    frame.ring(
        x,
        y,
        9 + age / 4 % 8,
        Palette.opaque(Palette.scale(Palette.YELLOW, 256 - 26 * (age / 4 % 8))));
  }
}
