package tricade.gfx;

import java.util.Arrays;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/** Full colour vision, and the three dichromacies after Machado, Oliveira and Fernandes (2009). */
enum Vision {
  FULL,
  PROTANOPIA,
  DEUTERANOPIA,
  TRITANOPIA;

  /** From 0 to 1. */
  double luminance(int rgb) {
    return seen(rgb).dot(0.2126, 0.7152, 0.0722);
  }

  /** The contrast ratio of WCAG, from 1 to 21. */
  double contrast(int one, int other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  /** The mean over the pixels that are not transparent. */
  double luminance(Bitmap image) {
    return Arrays.stream(image.pixels)
        .filter(pixel -> pixel != 0)
        .mapToDouble(this::luminance)
        .average()
        .orElseThrow();
  }

  /** The distance in CIELAB, where about 2 can just be seen and black to white is 100. */
  double difference(int one, int other) {
    return lab(one).distance(lab(other));
  }

  private Vector3d lab(int rgb) {
    Vector3d seen = seen(rgb);
    double x = compressed(seen.dot(0.4339, 0.3762, 0.1899));
    double y = compressed(luminance(rgb));
    double z = compressed(seen.dot(0.0177, 0.1095, 0.8728));
    return new Vector3d(116 * y - 16, 500 * (x - y), 200 * (y - z));
  }

  /** In linear RGB. */
  private Vector3d seen(int rgb) {
    return new Vector3d(linear(rgb >> 16), linear(rgb >> 8), linear(rgb))
        .mulTranspose(rows())
        .max(new Vector3d(0))
        .min(new Vector3d(1));
  }

  private Matrix3d rows() {
    return switch (this) {
      case FULL -> new Matrix3d();
      case PROTANOPIA ->
          new Matrix3d(0.1523, 1.0526, -0.2049, 0.1145, 0.7863, 0.0992, -0.0039, -0.0481, 1.0520);
      case DEUTERANOPIA ->
          new Matrix3d(0.3673, 0.8606, -0.2280, 0.2801, 0.6725, 0.0474, -0.0118, 0.0429, 0.9689);
      case TRITANOPIA ->
          new Matrix3d(1.2555, -0.0767, -0.1788, -0.0784, 0.9308, 0.1476, 0.0047, 0.6914, 0.3039);
    };
  }

  private static double linear(int channel) {
    double value = (channel & 0xFF) / 255.0;
    return value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4);
  }

  private static double compressed(double value) {
    return value > 0.008856 ? Math.cbrt(value) : 7.787 * value + 16.0 / 116;
  }
}
