package tricade.invaders.view;

import tricade.core.Numbers;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;

/** A word in one of the columns of figures at the sides of the picture. */
final class CornerLabel {
  private static final int MARGIN = 2;

  private CornerLabel() {}

  /** Centred on x, or as near to it as keeps a long word in the picture. */
  static void draw(Frame frame, String text, int x, int y, int colour) {
    int half = PixelFont.width(text) / 2 + MARGIN;
    PixelFont.centred(frame, text, Numbers.clamp(x, half, Frame.WIDTH - half), y, colour);
  }
}
