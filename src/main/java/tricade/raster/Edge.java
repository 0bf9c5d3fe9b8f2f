package tricade.raster;

/**
 * The arithmetic of walking down an edge. It is always downwards and in whole numbers, so both
 * faces at an edge find the very same x in each row: there are no cracks, and no pixel is drawn
 * twice. A pixel belongs to a face if its centre is inside, or on a top or left edge.
 */
final class Edge {
  private static final int BITS = Vertices.SUBPIXEL_BITS;

  /** An edge's x is kept in pixels with this many bits after the point. */
  private static final int FRACTION_BITS = 32;

  private static final long ROUND_TO_CENTRE = (1L << (FRACTION_BITS - 1)) - 1;

  private Edge() {}

  /** How far x moves for each subpixel down. */
  static long slope(int[] x, int[] y, int from, int to) {
    return ((long) (x[to] - x[from]) << (FRACTION_BITS - BITS)) / Math.max(1, y[to] - y[from]);
  }

  /** Where the edge that starts at that vertex crosses a row. */
  static long xAt(int[] x, int[] y, int from, long slope, int row) {
    int down = (row << BITS) + Vertices.HALF_PIXEL - y[from];
    return ((long) x[from] << (FRACTION_BITS - BITS)) + slope * down + ROUND_TO_CENTRE;
  }

  static long nextRow(long x, long slope) {
    return x + (slope << BITS);
  }

  static int pixel(long x) {
    return (int) (x >> FRACTION_BITS);
  }
}
