package tricade.raster;

/**
 * Turns a triangle into one span of pixels for each row.
 *
 * <p>A pixel belongs to a triangle if its centre is inside, or on a top or left edge. An edge is
 * always walked downwards and in whole numbers, so both triangles at an edge find the very same x
 * in each row: there are no cracks, and no pixel is drawn twice.
 */
final class Scanner {
  private static final int BITS = Vertices.SUBPIXEL_BITS;

  /** An edge's x is kept in pixels with this many bits after the point. */
  private static final int FINE = 32;

  private static final long ROUND_TO_CENTRE = (1L << (FINE - 1)) - 1;

  /** Something that changes evenly across the triangle: its value at pixel 0,0 and its slopes. */
  private static final class Plane {
    long origin;
    long perX;
    long perY;
  }

  private final Band band;
  private final Plane depth = new Plane();
  private final Plane shade = new Plane();

  /** Whether triangles are filled without regard to depth. */
  boolean backdrop;

  private boolean smooth;
  private int colour;

  // From the top corner to the other two, over twice the area: what all planes' slopes come from.
  private double towardsMiddleX;
  private double towardsMiddleY;
  private double towardsBottomX;
  private double towardsBottomY;
  private int topX;
  private int topY;

  Scanner(Band band) {
    this.band = band;
  }

  /** Fills a triangle if it faces the camera. */
  void fill(Vertices vertices, int a, int b, int c, int colourA, int colourB, int colourC) {
    long facing = vertices.facing(a, b, c);
    if (facing <= 0) {
      return;
    }
    int[] x = vertices.x;
    int[] y = vertices.y;
    topX = x[a];
    topY = y[a];
    double perArea = (double) (1 << BITS) / facing;
    towardsMiddleX = (x[b] - topX) * perArea;
    towardsMiddleY = (y[b] - topY) * perArea;
    towardsBottomX = (x[c] - topX) * perArea;
    towardsBottomY = (y[c] - topY) * perArea;
    depth.origin = depth.perX = depth.perY = 0;
    fit(depth, vertices.depth[a], vertices.depth[b], vertices.depth[c], 0);
    colour = colourA;
    smooth = colourA != colourB || colourA != colourC;
    if (smooth) {
      fitShade(colourA, colourB, colourC);
    }
    // Sorting keys that carry the vertex along needs no branches.
    int keyA = y[a] << 2;
    int keyB = (y[b] << 2) | 1;
    int keyC = (y[c] << 2) | 2;
    int top = Math.min(keyA, Math.min(keyB, keyC)) & 3;
    int bottom = Math.max(keyA, Math.max(keyB, keyC)) & 3;
    long packed = a | ((long) b << 21) | ((long) c << 42);
    walk(x, y, unpack(packed, top), unpack(packed, 3 - top - bottom), unpack(packed, bottom));
  }

  private static int unpack(long packed, int which) {
    return (int) (packed >>> (21 * which)) & 0x1FFFFF;
  }

  private void walk(int[] x, int[] y, int top, int middle, int bottom) {
    int row = Math.max(band.top, Vertices.rowAt(y[top]));
    int endRow = Math.min(band.bottom, Vertices.rowAt(y[bottom]));
    int bendRow = Vertices.rowAt(y[middle]);
    long longSlope = slope(x, y, top, bottom);
    long upperSlope = slope(x, y, top, middle);
    long lowerSlope = slope(x, y, middle, bottom);
    int centre = (row << BITS) + Vertices.HALF_PIXEL;
    long longX = xAt(x[top], longSlope, centre - y[top]);
    long upperX = xAt(x[top], upperSlope, centre - y[top]);
    long lowerX = xAt(x[middle], lowerSlope, centre - y[middle]);
    int width = band.width;
    int rowStart = band.startOf(row);
    int depthPerX = (int) depth.perX;
    int depthPerY = (int) depth.perY;
    int rowDepth = (int) depth.origin + depthPerY * row;
    for (; row < endRow; row++) {
      int one = (int) (longX >> FINE);
      int upper = (int) (upperX >> FINE);
      int other = upper ^ ((upper ^ (int) (lowerX >> FINE)) & ((bendRow - 1 - row) >> 31));
      int from = Math.max(0, Math.min(one, other));
      int length = Math.min(width, Math.max(one, other)) - from;
      if (backdrop && smooth) {
        band.shadedBackdrop(
            rowStart + from,
            length,
            shade.origin + shade.perY * row + shade.perX * from,
            shade.perX);
      } else if (backdrop) {
        band.flatBackdrop(rowStart + from, length, colour);
      } else if (smooth) {
        band.shadedSpan(
            rowStart + from,
            length,
            rowDepth + depthPerX * from,
            depthPerX,
            shade.origin + shade.perY * row + shade.perX * from,
            shade.perX);
      } else {
        band.flatSpan(rowStart + from, length, rowDepth + depthPerX * from, depthPerX, colour);
      }
      longX += longSlope << BITS;
      upperX += upperSlope << BITS;
      lowerX += lowerSlope << BITS;
      rowDepth += depthPerY;
      rowStart += width;
    }
  }

  private static long slope(int[] x, int[] y, int from, int to) {
    return ((long) (x[to] - x[from]) << (FINE - BITS)) / Math.max(1, y[to] - y[from]);
  }

  private static long xAt(int startX, long slope, int down) {
    return ((long) startX << (FINE - BITS)) + slope * down + ROUND_TO_CENTRE;
  }

  /** All three channels share one long, side by side, so that a pixel's step is one addition. */
  private void fitShade(int a, int b, int c) {
    shade.origin = shade.perX = shade.perY = 0;
    for (int channel = 0; channel < 3; channel++) {
      fit(
          shade,
          Band.fineChannel(a, channel),
          Band.fineChannel(b, channel),
          Band.fineChannel(c, channel),
          channel * Band.CHANNEL_BITS);
    }
  }

  /** Adds to a plane, shifted up by so many bits, the one through these values at the corners. */
  private void fit(Plane plane, int a, int b, int c, int shift) {
    long perX = (long) ((c - a) * towardsMiddleY - (b - a) * towardsBottomY);
    long perY = (long) ((b - a) * towardsBottomX - (c - a) * towardsMiddleX);
    plane.perX += perX << shift;
    plane.perY += perY << shift;
    plane.origin +=
        (a + ((perX * (Vertices.HALF_PIXEL - topX) + perY * (Vertices.HALF_PIXEL - topY)) >> BITS))
            << shift;
  }
}
