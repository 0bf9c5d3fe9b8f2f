package tricade.screen;

import java.util.List;
import java.util.Locale;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;
import tricade.gfx.SpriteSheet;

/** The plates, gauges and captions that all screens and HUDs are built from. */
public final class Chrome {
  public static final SpriteSheet SPRITES = SpriteSheet.named("cabinet");
  public static final int CENTRE = Frame.WIDTH / 2;

  private static final int BANNER_TITLE_HEIGHT = 26;

  /** The y at which a banner of two lines just clears the reminder of the controls. */
  public static final int LOWEST_BANNER =
      ControlsCard.IN_PLAY - BANNER_TITLE_HEIGHT - 2 * Lettering.LINE - 3;

  private Chrome() {}

  public static void panel(Bitmap frame, Box box, int edge) {
    frame.veil(box.grown(-1), Palette.NIGHT, 236);
    frame.border(box.grown(1), Palette.BLACK);
    frame.border(box, edge);
    frame.border(box.grown(-1), Palette.opaque(Palette.scale(edge, 80)));
  }

  /** A bevelled key; a lit one has the focus. */
  public static void button(Bitmap frame, Box box, String label, boolean lit, boolean bright) {
    int middle = box.height() / 2;
    frame.border(box.grown(1), lit && bright ? Palette.YELLOW : Palette.BLACK);
    frame.fill(
        box.x() + 1, box.y() + 1, box.width() - 2, middle - 1, lit ? Palette.RED : Palette.SLATE);
    frame.fill(
        box.x() + 1,
        box.y() + middle,
        box.width() - 2,
        box.height() - middle - 1,
        lit ? Palette.MAROON : Palette.DUSK);
    frame.border(box, lit ? Palette.WHITE : Palette.STEEL);
    frame.fill(box.x() + 2, box.y() + 1, box.width() - 4, 1, lit ? Palette.PINK : Palette.STEEL);
    Lettering.centred(
        frame,
        Lettering.fit(label, box.width() - 4),
        box.centreX(),
        box.centreY() - 7,
        lit ? Palette.WHITE : Palette.SILVER);
  }

  /** A red label over large white digits. */
  public static void counter(Bitmap frame, String label, int value, int x, int y) {
    Lettering.centred(frame, label, x, y, Palette.RED);
    Lettering.heading(frame, Integer.toString(value), x, y + 8, Palette.WHITE);
  }

  /** A red label over small white text. */
  public static void caption(Bitmap frame, String label, String value, int x, int y) {
    Lettering.centred(frame, label, x, y, Palette.RED);
    Lettering.centred(frame, value, x, y + 11, Palette.WHITE);
  }

  public static void gauge(Bitmap frame, Box box, double fraction, int colour) {
    frame.fill(box.grown(1), Palette.BLACK);
    frame.fill(box, Palette.SLATE);
    int filled = (int) Math.ceil(box.width() * Numbers.clamp(fraction, 0, 1));
    frame.fill(box.x(), box.y(), filled, box.height(), colour);
    frame.fill(box.x(), box.y(), filled, 1, Palette.mix(colour, Palette.WHITE, 128));
  }

  /** A title and lines beneath it, which slide in and, at the end of their time, out again. */
  public static void banner(
      Bitmap frame, int age, int duration, int y, int colour, String title, List<String> lines) {
    if (age >= duration) {
      return;
    }
    int early = Math.max(0, 10 - age);
    int late = Math.max(0, age - (duration - 10));
    int slide = 3 * late * late - early * early / 2;
    Lettering.heading(frame, title, CENTRE + slide, y, colour);
    for (int i = 0; i < lines.size(); i++) {
      Lettering.centred(
          frame,
          Lettering.fit(lines.get(i), 300),
          CENTRE - slide,
          y + BANNER_TITLE_HEIGHT + i * Lettering.LINE,
          Palette.WHITE);
    }
  }

  /** A line of help along the bottom edge. */
  public static void hint(Bitmap frame, String text) {
    frame.veil(new Box(0, Frame.HEIGHT - 14, Frame.WIDTH, 14), Palette.BLACK, 170);
    Lettering.centred(frame, text, CENTRE, Frame.HEIGHT - 14, Palette.GREY);
  }

  public static String capitals(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
