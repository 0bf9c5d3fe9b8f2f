package tricade.raster;

import java.util.Arrays;
import java.util.stream.IntStream;
import tricade.core.Numbers;

/**
 * The colour and depth buffers for a band of rows, and the loops that fill spans in them. The
 * arrays are reused for each band, because they fit the processor's cache and a whole picture's
 * would not.
 */
final class Band {
  /**
   * A shade packs three fixed-point channels into a long: 8 integer bits each, then the fraction.
   */
  static final int CHANNEL_BITS = 21;

  private static final int FRACTION = CHANNEL_BITS - 8;

  private static final int LONG_SPAN = 64;

  int width;
  int top;
  int bottom;
  private int[] colours = new int[0];
  private int[] depths = new int[0];

  /** Holds 0, 1, 2 and so on: the JIT vectorises reading an array, but not using a loop counter. */
  private int[] indices = new int[0];

  /** One channel in fixed point, clamped to 1..254 so that rounding errors cannot overflow it. */
  static int fixedPointChannel(int rgb, int channel) {
    return (Numbers.clamp((rgb >> (8 * channel)) & 0xFF, 1, 254) << FRACTION)
        + (1 << (FRACTION - 1));
  }

  void clear(Renderer renderer, int firstRow, int endRow) {
    width = renderer.width;
    top = firstRow;
    bottom = endRow;
    int size = (bottom - top) * width;
    if (colours.length < size) {
      int capacity = width * Math.min(renderer.height, BandPartition.maxRows(width));
      colours = new int[capacity];
      depths = new int[capacity];
      indices = IntStream.range(0, capacity).toArray();
    }
    clearDepths(renderer);
    int[] sky = renderer.sky;
    for (int row = top; row < bottom; row++) {
      int place = 256 * row * (sky.length - 1) / renderer.height;
      Arrays.fill(
          colours,
          startOf(row),
          startOf(row + 1),
          Rgb.mix(sky[place >> 8], sky[Math.min(sky.length - 1, (place >> 8) + 1)], place & 0xFF));
    }
  }

  /** Only the rows that something solid can touch are ever tested. */
  private void clearDepths(Renderer renderer) {
    int first = bottom;
    int end = top;
    for (int i = 0; i < renderer.instanceCount; i++) {
      MeshInstance instance = renderer.instances.get(i);
      if (instance.blend == Blend.SOLID && instance.touches(top, bottom)) {
        first = Math.min(first, Math.max(top, instance.firstRow));
        end = Math.max(end, Math.min(bottom, instance.endRow));
      }
    }
    if (first < end) {
      Arrays.fill(depths, startOf(first), startOf(end), 0);
    }
  }

  void copyTo(int[] picture) {
    System.arraycopy(colours, 0, picture, top * width, startOf(bottom));
  }

  /** Where a row of the picture begins in the band's arrays. */
  int startOf(int row) {
    return (row - top) * width;
  }

  void flatSpan(int start, int length, int depth, int depthStep, int colour) {
    if (length <= LONG_SPAN) {
      shortFlatSpan(start, start + length, depth, depthStep, colour);
    } else {
      longFlatSpan(start, start + length, depth - start * depthStep, depthStep, colour);
    }
  }

  void shadedSpan(
      int start, int length, int startDepth, int depthStep, long startShade, long shadeStep) {
    int depth = startDepth;
    long shade = startShade;
    for (int i = start; i < start + length; i++, depth += depthStep, shade += shadeStep) {
      plot(i, depth, colourOf(shade));
    }
  }

  void flatBackdrop(int start, int length, int colour) {
    if (length > 0) {
      Arrays.fill(colours, start, start + length, colour);
    }
  }

  void shadedBackdrop(int start, int length, long startShade, long shadeStep) {
    long shade = startShade;
    for (int i = start; i < start + length; i++, shade += shadeStep) {
      colours[i] = colourOf(shade);
    }
  }

  void addedSpan(int start, int length, long startShade, long shadeStep) {
    long shade = startShade;
    for (int i = start; i < start + length; i++, shade += shadeStep) {
      colours[i] = Rgb.add(colours[i], colourOf(shade));
    }
  }

  private static int colourOf(long shade) {
    return ((int) (shade >> FRACTION) & 0xFF)
        | ((int) (shade >> (FRACTION + CHANNEL_BITS - 8)) & 0xFF00)
        | ((int) (shade >> (FRACTION + 2 * CHANNEL_BITS - 16)) & 0xFF0000);
  }

  private void shortFlatSpan(int start, int end, int startDepth, int depthStep, int colour) {
    int depth = startDepth;
    for (int i = start; i < end; i++, depth += depthStep) {
      if (depth > depths[i]) {
        depths[i] = depth;
        colours[i] = colour;
      }
    }
  }

  /** The JIT vectorises this loop, which is only faster for long spans. */
  private void longFlatSpan(int start, int end, int depthAtZero, int depthStep, int colour) {
    for (int i = start; i < end; i++) {
      plot(i, depthAtZero + indices[i] * depthStep, colour);
    }
  }

  /** The depth test without a branch: the mask is all ones where the new pixel is nearer. */
  private void plot(int i, int depth, int colour) {
    int oldDepth = depths[i];
    int oldColour = colours[i];
    int nearer = (oldDepth - depth) >> 31;
    depths[i] = oldDepth ^ ((oldDepth ^ depth) & nearer);
    colours[i] = oldColour ^ ((oldColour ^ colour) & nearer);
  }
}
