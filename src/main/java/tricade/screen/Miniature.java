package tricade.screen;

import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.View;

/** Draws a run small, cropped to what matters in it. */
public final class Miniature {
  /** Any narrower, and the whole picture would be too small to read. */
  private static final int NARROWEST_WHOLE = 180;

  private Miniature() {}

  /** The frame holds the view's picture, and is flattened. */
  public static void draw(Bitmap target, Box box, View view, Frame whole, int focusX) {
    whole.flatten();
    if (view.needsWholeWidth() && box.width() >= NARROWEST_WHOLE) {
      int height = Math.min(box.height(), box.width() * Frame.HEIGHT / Frame.WIDTH);
      target.fill(box, Palette.BLACK);
      target.drawReduced(
          whole,
          Frame.WIDTH / 2,
          new Box(box.x(), box.y() + (box.height() - height) / 2, box.width(), height));
    } else if (view.needsWholeHeight() && 2 * box.height() < Frame.HEIGHT) {
      target.drawReduced(whole, focusX, box);
    } else {
      target.drawHalved(whole, focusX, box);
    }
  }
}
