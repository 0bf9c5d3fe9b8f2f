package tricade.gfx;

import java.util.BitSet;
import java.util.function.IntPredicate;

/** Some of a picture's pixels. A pixel's index is {@code y * width + x}. */
public final class Mask {
  private final int width;
  private final int height;
  private final BitSet pixels;

  private Mask(int width, int height) {
    this.width = width;
    this.height = height;
    pixels = new BitSet(width * height);
  }

  public static Mask of(int width, int height, IntPredicate hasIndex) {
    Mask mask = new Mask(width, height);
    for (int index = 0; index < width * height; index++) {
      if (hasIndex.test(index)) {
        mask.pixels.set(index);
      }
    }
    return mask;
  }

  public boolean has(int index) {
    return pixels.get(index);
  }

  public int count() {
    return pixels.cardinality();
  }

  /** Without the patches that would fit into a square of less than that side. */
  public Mask withoutSpecks(double side) {
    return patches((left, top, right, bottom) -> Math.max(right - left, bottom - top) + 1 >= side);
  }

  /** The pixels that it surrounds, if gaps in it of up to twice that width count as closed. */
  public Mask surrounded(int halfGap) {
    Mask wall = grown(halfGap);
    Mask outside =
        of(width, height, index -> !wall.has(index))
            .patches(
                (left, top, right, bottom) ->
                    left == 0 || top == 0 || right == width - 1 || bottom == height - 1)
            .grown(halfGap);
    return of(width, height, index -> !has(index) && !outside.has(index));
  }

  private Mask grown(int reach) {
    Mask wider = new Mask(width, height);
    pixels.stream()
        .forEach(
            index -> {
              int x = index % width;
              wider.pixels.set(index - Math.min(reach, x), index + Math.min(reach + 1, width - x));
            });
    Mask grown = new Mask(width, height);
    for (int x = 0; x < width; x++) {
      int next = 0;
      for (int y = 0; y < height; y++) {
        if (wider.has(y * width + x)) {
          for (next = Math.max(next, y - reach); next <= Math.min(y + reach, height - 1); next++) {
            grown.pixels.set(next * width + x);
          }
        }
      }
    }
    return grown;
  }

  private interface ExtentTest {
    boolean passes(int left, int top, int right, int bottom);
  }

  /** The patches that pass the test. Pixels that touch at a corner are of one patch. */
  private Mask patches(ExtentTest test) {
    Mask kept = new Mask(width, height);
    boolean[] seen = new boolean[width * height];
    int[] patch = new int[count()];
    for (int seed = pixels.nextSetBit(0); seed >= 0; seed = pixels.nextSetBit(seed + 1)) {
      if (seen[seed]) {
        continue;
      }
      int size = flood(seed, seen, patch);
      int left = width;
      int right = 0;
      int bottom = 0;
      for (int i = 0; i < size; i++) {
        left = Math.min(left, patch[i] % width);
        right = Math.max(right, patch[i] % width);
        bottom = Math.max(bottom, patch[i] / width);
      }
      if (test.passes(left, seed / width, right, bottom)) {
        for (int i = 0; i < size; i++) {
          kept.pixels.set(patch[i]);
        }
      }
    }
    return kept;
  }

  /** Lists the pixels of the seed's patch, and returns how many there are. */
  private int flood(int seed, boolean[] seen, int[] patch) {
    seen[seed] = true;
    patch[0] = seed;
    int size = 1;
    for (int next = 0; next < size; next++) {
      int x = patch[next] % width;
      int y = patch[next] / width;
      for (int row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
        for (int column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
          int index = row * width + column;
          if (!seen[index] && has(index)) {
            seen[index] = true;
            patch[size++] = index;
          }
        }
      }
    }
    return size;
  }
}
