package tricade.raster;

import java.util.Arrays;

/** Cuts a picture into bands of rows: narrow where the triangles crowd, so that none takes long. */
final class Partition {
  /** A band's arrays are to stay in the processor's cache. */
  private static final int MOST_PIXELS = 330_000;

  /** A triangle takes about as long as this many empty pixels. */
  private static final int TRIANGLE_COST = 100;

  /**
   * More bands share the work out better, but more meshes straddle them and are projected twice.
   */
  private static final int SHARES_A_THREAD = 2;

  /** How much more each row costs than the one above. */
  private long[] steps = new long[0];

  private int[] edges = new int[0];

  static int mostRows(int width) {
    return Math.max(1, MOST_PIXELS / width);
  }

  /** Returns the number of bands. */
  int cut(Renderer renderer, int threads) {
    long share = estimate(renderer) / threads / SHARES_A_THREAD;
    int bands = 0;
    long rowCost = 0;
    long bandCost = 0;
    for (int row = 0; row < renderer.height; row++) {
      rowCost += steps[row];
      bandCost += rowCost;
      if (bandCost >= share
          || row + 1 - edges[bands] == mostRows(renderer.width)
          || row + 1 == renderer.height) {
        edges[++bands] = row + 1;
        bandCost = 0;
      }
    }
    return bands;
  }

  /** The first row of that band, which is where the one before ends. */
  int top(int band) {
    return edges[band];
  }

  /** Spreads each mesh's cost over its rows, and returns that of the whole picture. */
  private long estimate(Renderer renderer) {
    if (steps.length <= renderer.height) {
      steps = new long[renderer.height + 1];
      edges = new int[renderer.height + 1];
    }
    Arrays.fill(steps, 0);
    steps[0] = renderer.width;
    long total = (long) renderer.width * renderer.height;
    for (int i = 0; i < renderer.count; i++) {
      Placed item = renderer.placed.get(i);
      int rows = item.endRow - item.firstRow;
      if (item.endRow > item.firstRow) {
        long rowCost = (long) TRIANGLE_COST * item.mesh.triangles() / rows;
        steps[item.firstRow] += rowCost;
        steps[item.endRow] -= rowCost;
        total += rowCost * rows;
      }
    }
    return total;
  }
}
