package tricade.gfx;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Finds the colour on which a picture's subject stands, by looking along its edges. */
public final class PlainBackdrop {
  private static final double LEAST_OF_A_SIDE = 0.7;

  private final List<int[]> sides;

  public PlainBackdrop(BufferedImage picture) {
    int width = picture.getWidth();
    int height = picture.getHeight();
    sides =
        List.of(
            picture.getRGB(0, 0, width, 1, null, 0, width),
            picture.getRGB(0, height - 1, width, 1, null, 0, width),
            picture.getRGB(0, 0, 1, height, null, 0, 1),
            picture.getRGB(width - 1, 0, 1, height, null, 0, 1));
  }

  /** By how much of 255 two colours differ in red, green or blue, whichever is most. */
  public static int distance(int one, int other) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      most = Math.max(most, Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)));
    }
    return most;
  }

  /** The median of the edges, which neither noise nor a subject that touches them can move. */
  public int colour() {
    return Palette.opaque(median(16) << 16 | median(8) << 8 | median(0));
  }

  /** Whether such pixels make up most of three sides. The subject may stand on the fourth. */
  public boolean isMadeOf(IntPredicate test) {
    return sides.stream()
            .filter(
                side -> Arrays.stream(side).filter(test).count() >= LEAST_OF_A_SIDE * side.length)
            .count()
        >= 3;
  }

  private int median(int shift) {
    int[] values =
        sides.stream()
            .flatMapToInt(Arrays::stream)
            .map(argb -> argb >> shift & 0xFF)
            .sorted()
            .toArray();
    return values[values.length / 2];
  }
}
