package tricade.gfx;

import java.util.Arrays;
import tricade.core.Numbers;

/**
 * Stretches a picture to any size and keeps it crisp. Each output pixel is the average of the area
 * that it covers, so source pixels are flat inside, equal in weight, and share at most one pixel
 * along an edge. Nothing shimmers as it moves.
 */
final class Enlarger {
  /**
   * One direction of the mapping.
   *
   * @param source for each output pixel, the first source pixel that it covers
   * @param share for each output pixel, how much of it the next source pixel covers, in 256ths
   */
  @SuppressWarnings("ArrayRecordComponent") // Lookup tables, which are never compared.
  private record Axis(int sourceSize, int[] source, int[] share) {
    static Axis of(int sourceSize, int size) {
      Axis axis = new Axis(sourceSize, new int[size], new int[size]);
      for (int i = 0; i < size; i++) {
        axis.source[i] = i * sourceSize / size;
        int beyond = (i + 1) * sourceSize - (axis.source[i] + 1) * size;
        axis.share[i] = Numbers.clamp(beyond * 256 / sourceSize, 0, 256);
      }
      return axis;
    }

    /** The first output pixel that this source pixel touches. */
    int start(int pixel) {
      return pixel * source.length / sourceSize;
    }

    /** The output pixel after the last that the source pixels before this one touch. */
    int end(int pixel) {
      return (pixel * source.length + sourceSize - 1) / sourceSize;
    }
  }

  private final Axis across;
  private final Axis down;
  private final int width;

  /** Two neighbouring source rows at the output's width; even rows use the first. */
  private final int[][] widened;

  private final int[] widenedRow = new int[2];
  private final int[] mixed;

  /** A source row's pixels, followed by the blend of each with the next. */
  private final int[] colours;

  private final int[] edges;

  /** For each source column, how much of the next goes into that blend. */
  private final int[] shareOfEdge;

  /** For each output column, where its colour is among the {@link #colours}. */
  private final int[] colourOfColumn;

  Enlarger(int sourceWidth, int sourceHeight, int width, int height) {
    this.width = width;
    across = Axis.of(sourceWidth, width);
    down = Axis.of(sourceHeight, height);
    widened = new int[2][width];
    mixed = new int[width];
    colours = new int[2 * sourceWidth];
    edges = new int[sourceWidth];
    shareOfEdge = new int[sourceWidth];
    colourOfColumn = across.source.clone();
    for (int x = 0; x < width; x++) {
      if (across.share[x] > 0) {
        shareOfEdge[across.source[x]] = across.share[x];
        colourOfColumn[x] += sourceWidth;
      }
    }
  }

  /** The output pixels that a box of the source touches. */
  Box covered(Box box) {
    int left = across.start(box.x());
    int top = down.start(box.y());
    return new Box(left, top, across.end(box.right()) - left, down.end(box.bottom()) - top);
  }

  /** The output pixels whose first source pixel is in the box. Boxes side by side share none. */
  Box owned(Box box) {
    int left = across.end(box.x());
    int top = down.end(box.y());
    return new Box(left, top, across.end(box.right()) - left, down.end(box.bottom()) - top);
  }

  /** Replaces that area of the output. */
  void copy(int[] source, int[] out, Box area) {
    Arrays.fill(widenedRow, -1);
    for (int y = area.y(); y < area.bottom(); y++) {
      System.arraycopy(row(source, y, area), area.x(), out, y * width + area.x(), area.width());
    }
  }

  /** Lays a premultiplied source over that area of the output. */
  void overlay(int[] source, int[] out, Box area) {
    Arrays.fill(widenedRow, -1);
    for (int y = area.y(); y < area.bottom(); y++) {
      int[] row = row(source, y, area);
      for (int x = area.x(), end = area.right(), start = y * width; x < end; x++) {
        if (row[x] != 0) {
          out[start + x] = Palette.over(row[x], out[start + x]);
        }
      }
    }
  }

  private int[] row(int[] source, int y, Box area) {
    int[] upper = widen(source, down.source[y], area);
    int share = down.share[y];
    if (share == 0) {
      return upper;
    }
    int[] lower = widen(source, down.source[y] + 1, area);
    int[] both = mixed;
    for (int x = area.x(), end = area.right(); x < end; x++) {
      both[x] = blend(upper[x], lower[x], share);
    }
    return both;
  }

  private int[] widen(int[] source, int sourceRow, Box area) {
    int[] row = widened[sourceRow % 2];
    if (widenedRow[sourceRow % 2] != sourceRow && area.width() > 0) {
      widenedRow[sourceRow % 2] = sourceRow;
      int first = across.source[area.x()];
      int end = across.source[area.right() - 1] + 1;
      fillColours(source, sourceRow * across.sourceSize, first, end);
      int[] from = colours;
      int[] places = colourOfColumn;
      for (int x = area.x(), right = area.right(); x < right; x++) {
        row[x] = from[places[x]];
      }
    }
    return row;
  }

  /** The copies line the arrays up, so that the JIT vectorises the blending. */
  private void fillColours(int[] source, int rowStart, int first, int end) {
    int size = across.sourceSize;
    System.arraycopy(source, rowStart + first, colours, first, end - first);
    if (width % size != 0) {
      int[] own = colours;
      int[] next = edges;
      int[] shares = shareOfEdge;
      System.arraycopy(source, rowStart + first + 1, next, first, Math.min(end, size - 1) - first);
      for (int x = first; x < end; x++) {
        next[x] = blend(own[x], next[x], shares[x]);
      }
      System.arraycopy(next, first, colours, size + first, end - first);
    }
  }

  /** Unlike {@link Palette#mix} it rounds once, so that two equal colours give just that colour. */
  private static int blend(int from, int to, int share) {
    int rest = 256 - share;
    return ((((from & 0xFF00FF) * rest + (to & 0xFF00FF) * share) >>> 8) & 0xFF00FF)
        | ((((from >>> 8) & 0xFF00FF) * rest + ((to >>> 8) & 0xFF00FF) * share) & 0xFF00FF00);
  }
}
