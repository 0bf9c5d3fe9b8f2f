package tricade.play.achievement;

import java.util.Locale;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.language.Labelled;

/** One look of a paddle, a ball or a ship. Only painters know of it, so it cannot change a run. */
public interface Skin extends Labelled {
  String name();

  /** Its name in the player's file, and in those of its sprites. */
  default String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Shows it in motion, in the middle of the box. */
  void drawPreview(Bitmap target, Box box, int age);
}
