package tricade.screen.achievements;

import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Palette;
import tricade.play.Game;
import tricade.ui.Widgets;

/** The plates on which icons and looks stand. */
final class Tiles {
  private Tiles() {}

  /** It glows in that colour from below if it is lit, and is dull if not. */
  static void draw(Bitmap frame, Box box, int colour, boolean lit) {
    Box inside = box.grown(-1);
    for (int row = 0; row < inside.height(); row++) {
      frame.fill(
          inside.x(),
          inside.y() + row,
          inside.width(),
          1,
          lit
              ? Palette.opaque(Palette.mix(Palette.DUSK, colour, 8 + 56 * row / inside.height()))
              : Palette.NIGHT);
    }
    frame.border(box, lit ? Palette.opaque(Palette.scale(colour, 170)) : Palette.SLATE);
  }

  static void drawFocus(Bitmap frame, Box box, int age) {
    frame.border(box, Palette.WHITE);
    frame.border(box.grown(1), age / 20 % 2 == 0 ? Palette.YELLOW : Palette.RED);
  }

  /** For what has not been earned yet. */
  static Bitmap dulled(Bitmap image) {
    return image.recoloured(
        colour ->
            Palette.opaque(Palette.mix(Palette.DUSK, Palette.tint(colour, Palette.GREY), 130)));
  }

  static Bitmap logo(Game game) {
    return Widgets.SPRITES.still("logo." + game.id());
  }
}
