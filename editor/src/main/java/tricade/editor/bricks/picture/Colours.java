package tricade.editor.bricks.picture;

import java.awt.Color;
import java.util.Collections;
import java.util.Comparator;
import java.util.function.IntPredicate;
import tricade.bricks.level.Brick;
import tricade.gfx.PlainBackdrop;

/** Compares the colours of pixels, and finds the brick that is nearest to one. */
final class Colours {
  private static final int GREY_SPREAD = 24;

  private static final int LIGHT_GREY = 166;

  private Colours() {}

  static boolean isClear(int argb) {
    return argb >>> 24 < 128;
  }

  static IntPredicate near(int colour, int threshold) {
    return argb -> !isClear(argb) && PlainBackdrop.distance(argb, colour) < threshold;
  }

  static boolean isGrey(int rgb) {
    int most = PlainBackdrop.distance(rgb, Color.BLACK.getRGB());
    int least = 255 - PlainBackdrop.distance(rgb, Color.WHITE.getRGB());
    return most - least < GREY_SPREAD;
  }

  /** A grey has no hue to go by, only its brightness. */
  static Brick nearest(Color colour) {
    if (isGrey(colour.getRGB())) {
      int most = PlainBackdrop.distance(colour.getRGB(), Color.BLACK.getRGB());
      return most < LIGHT_GREY ? Brick.SLATE : Brick.WHITE;
    }
    return Collections.min(
        Brick.PLAIN,
        Comparator.comparingDouble(brick -> difference(colour, new Color(brick.rgb()))));
  }

  /** Hue counts most, so that dark red is still red. */
  private static double difference(Color one, Color other) {
    float[] a = Color.RGBtoHSB(one.getRed(), one.getGreen(), one.getBlue(), null);
    float[] b = Color.RGBtoHSB(other.getRed(), other.getGreen(), other.getBlue(), null);
    double hue = Math.min(Math.abs(a[0] - b[0]), 1 - Math.abs(a[0] - b[0]));
    return 8 * hue * Math.min(a[1], b[1])
        + 1.5 * Math.abs(a[1] - b[1])
        + 0.5 * Math.abs(a[2] - b[2]);
  }
}
