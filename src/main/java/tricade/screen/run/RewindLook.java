package tricade.screen.run;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.Arrays;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/**
 * How time looks as it runs backwards: cold, with bands that roll up the picture, and how much is
 * left.
 */
final class RewindLook {
  private static final int BAND_PITCH = 90;

  private RewindLook() {}

  static void draw(Frame frame, int age, double left) {
    frame.flatten();
    Arrays.setAll(
        frame.pixels,
        i ->
            Palette.opaque(
                Palette.mix(
                    frame.pixels[i],
                    Palette.tint(frame.pixels[i], Palette.BLUE),
                    i / Frame.WIDTH % 2 == 0 ? 150 : 110)));
    for (int y = Math.floorMod(-3 * age, BAND_PITCH); y < Frame.HEIGHT - 3; y += BAND_PITCH) {
      for (int row = y; row < y + 3; row++) {
        System.arraycopy(
            frame.pixels, row * Frame.WIDTH, frame.pixels, row * Frame.WIDTH + 3, Frame.WIDTH - 3);
      }
      frame.fillTranslucent(new Box(0, y, Frame.WIDTH, 1), Palette.SKY, 60);
    }
    PixelFont.right(
        frame,
        left > 0 ? "◀◀ " + trc("shown while time runs backwards", "REWIND") : tr("NO FURTHER"),
        Frame.WIDTH - 10,
        Frame.HEIGHT - 44,
        Palette.CYAN);
    Widgets.gauge(frame, new Box(Frame.WIDTH - 84, Frame.HEIGHT - 29, 74, 4), left, Palette.CYAN);
  }
}
