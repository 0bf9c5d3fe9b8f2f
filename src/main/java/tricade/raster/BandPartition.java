package tricade.raster;

import java.util.Arrays;

/**
 * Cuts a picture into bands of rows of about equal cost: narrower where there are more triangles.
 */
final class BandPartition {
  /** Keeps a band's arrays small enough for the processor's cache. */
  private static final int MAX_PIXELS = 130_000;

  /** A triangle takes about as long as this many empty pixels. */
  private static final int TRIANGLE_COST = 100;

  /**
   * More bands share the work out better, but more triangles straddle them and are set up twice.
   */
  private static final int BANDS_PER_THREAD = 2;

  /** How much more each row costs than the one above. */
  private long[] costDeltas = new long[0];

  private int[] edges = new int[0];

  static int maxRows(int width) {
    return Math.max(1, MAX_PIXELS / width);
  }

  /** Returns the number of bands. */
  int cut(Renderer renderer, int threads) {
    long targetCost = estimate(renderer) / threads / BANDS_PER_THREAD;
    int bands = 0;
    long rowCost = 0;
    long bandCost = 0;
    for (int row = 0; row < renderer.height; row++) {
      rowCost += costDeltas[row];
      bandCost += rowCost;
      if (bandCost >= targetCost
          || row + 1 - edges[bands] == maxRows(renderer.width)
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

  /** Spreads each mesh's cost over its rows, and returns the cost of the whole picture. */
  private long estimate(Renderer renderer) {
    if (costDeltas.length <= renderer.height) {
      costDeltas = new long[renderer.height + 1];
      edges = new int[renderer.height + 1];
    }
    Arrays.fill(costDeltas, 0);
    costDeltas[0] = renderer.width;
    long total = (long) renderer.width * renderer.height;
    for (int i = 0; i < renderer.instanceCount; i++) {
      MeshInstance instance = renderer.instances.get(i);
      int rows = instance.endRow - instance.firstRow;
      if (instance.endRow > instance.firstRow) {
        long rowCost = (long) TRIANGLE_COST * instance.mesh.triangles() / rows;
        costDeltas[instance.firstRow] += rowCost;
        costDeltas[instance.endRow] -= rowCost;
        total += rowCost * rows;
      }
    }
    return total;
  }
}
