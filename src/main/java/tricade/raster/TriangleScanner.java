package tricade.raster;

/** Turns a triangle into one span of pixels for each row, with its depth and shade. */
final class TriangleScanner {
  private static final int BITS = Vertices.SUBPIXEL_BITS;

  /** A value that is linear across the triangle: its value at pixel 0,0 and its slopes. */
  private static final class Plane {
    long origin;
    long perX;
    long perY;
  }

  private final Band band;
  private final FlatScanner flat;
  private final Plane depth = new Plane();
  private final Plane shade = new Plane();

  Blend blend = Blend.SOLID;

  private boolean smooth;
  private int colour;

  // The edges from the first corner to the other two, divided by twice the area. Every plane's
  // slopes are computed from these.
  private double towardsBX;
  private double towardsBY;
  private double towardsCX;
  private double towardsCY;
  private int firstX;
  private int firstY;

  TriangleScanner(Band band, FlatScanner flat) {
    this.flat = flat;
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
    colour = colourA;
    smooth = blend == Blend.ADD || colourA != colourB || colourA != colourC;
    if (!smooth && blend == Blend.BACKDROP) {
      flat.fill(vertices, a, b, c, c, colour);
      return;
    }
    firstX = x[a];
    firstY = y[a];
    double perArea = (double) (1 << BITS) / facing;
    towardsBX = (x[b] - firstX) * perArea;
    towardsBY = (y[b] - firstY) * perArea;
    towardsCX = (x[c] - firstX) * perArea;
    towardsCY = (y[c] - firstY) * perArea;
    if (blend == Blend.SOLID) {
      depth.origin = depth.perX = depth.perY = 0;
      fit(depth, vertices.depth[a], vertices.depth[b], vertices.depth[c], 0);
    }
    if (smooth) {
      fitShade(colourA, colourB, colourC);
    }
    // Each key has the corner's number in its low bits, so min and max sort without branches.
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
    long longSlope = Edge.slope(x, y, top, bottom);
    long upperSlope = Edge.slope(x, y, top, middle);
    long lowerSlope = Edge.slope(x, y, middle, bottom);
    long longX = Edge.xAt(x, y, top, longSlope, row);
    long upperX = Edge.xAt(x, y, top, upperSlope, row);
    long lowerX = Edge.xAt(x, y, middle, lowerSlope, row);
    int width = band.width;
    int rowStart = band.startOf(row);
    int depthPerX = (int) depth.perX;
    int depthPerY = (int) depth.perY;
    int rowDepth = (int) depth.origin + depthPerY * row;
    for (; row < endRow; row++) {
      int one = Edge.pixel(longX);
      int upper = Edge.pixel(upperX);
      int other = upper ^ ((upper ^ Edge.pixel(lowerX)) & ((bendRow - 1 - row) >> 31));
      int from = Math.max(0, Math.min(one, other));
      int length = Math.min(width, Math.max(one, other)) - from;
      if (!smooth) {
        band.flatSpan(rowStart + from, length, rowDepth + depthPerX * from, depthPerX, colour);
      } else {
        shadedSpan(
            rowStart + from,
            length,
            rowDepth + depthPerX * from,
            shade.origin + shade.perY * row + shade.perX * from);
      }
      longX = Edge.nextRow(longX, longSlope);
      upperX = Edge.nextRow(upperX, upperSlope);
      lowerX = Edge.nextRow(lowerX, lowerSlope);
      rowDepth += depthPerY;
      rowStart += width;
    }
  }

  private void shadedSpan(int start, int length, int startDepth, long startShade) {
    if (blend == Blend.ADD) {
      band.addedSpan(start, length, startShade, shade.perX);
    } else if (blend == Blend.BACKDROP) {
      band.shadedBackdrop(start, length, startShade, shade.perX);
    } else {
      band.shadedSpan(start, length, startDepth, (int) depth.perX, startShade, shade.perX);
    }
  }

  /** All three channels share one long, side by side, so that a pixel's step is one addition. */
  private void fitShade(int a, int b, int c) {
    shade.origin = shade.perX = shade.perY = 0;
    for (int channel = 0; channel < 3; channel++) {
      fit(
          shade,
          Band.fixedPointChannel(a, channel),
          Band.fixedPointChannel(b, channel),
          Band.fixedPointChannel(c, channel),
          channel * Band.CHANNEL_BITS);
    }
  }

  /** Fits a plane through the three corner values, and adds it, shifted left, to the given one. */
  private void fit(Plane plane, int a, int b, int c, int shift) {
    long perX = (long) ((c - a) * towardsBY - (b - a) * towardsCY);
    long perY = (long) ((b - a) * towardsCX - (c - a) * towardsBX);
    plane.perX += perX << shift;
    plane.perY += perY << shift;
    plane.origin +=
        (a
                + ((perX * (Vertices.HALF_PIXEL - firstX) + perY * (Vertices.HALF_PIXEL - firstY))
                    >> BITS))
            << shift;
  }
}
