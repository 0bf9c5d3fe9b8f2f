package tricade.raster;

/**
 * Fills a convex quad or a triangle in one colour and without depth. Landscapes are made of these,
 * and a quad filled whole takes half the spans of its two triangles.
 */
final class FlatScanner {
  private final Band band;
  private final int[] corners = new int[4];

  FlatScanner(Band band) {
    this.band = band;
  }

  /** The corners go counter-clockwise. A triangle repeats its last. */
  void fill(Vertices vertices, int a, int b, int c, int d, int colour) {
    int[] x = vertices.x;
    int[] y = vertices.y;
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
    corners[3] = d;
    // Each key has the corner's number in its low bits.
    int left =
        Math.min(Math.min(y[a] << 2, (y[b] << 2) | 1), Math.min((y[c] << 2) | 2, (y[d] << 2) | 3))
            & 3;
    int right = left;
    int row = Math.max(band.top, Vertices.rowAt(y[corners[left]]));
    int endRow = Math.min(band.bottom, Math.max(vertices.endRow(a, b, c), Vertices.rowAt(y[d])));
    while (row < endRow) {
      while (Vertices.rowAt(y[corners[(left + 1) & 3]]) <= row) {
        left++;
      }
      while (Vertices.rowAt(y[corners[(right - 1) & 3]]) <= row) {
        right--;
      }
      int leftEnd = corners[(left + 1) & 3];
      int rightEnd = corners[(right - 1) & 3];
      int bendRow = Math.min(endRow, Vertices.rowAt(Math.min(y[leftEnd], y[rightEnd])));
      long leftSlope = Edge.slope(x, y, corners[left & 3], leftEnd);
      long rightSlope = Edge.slope(x, y, corners[right & 3], rightEnd);
      long leftX = Edge.xAt(x, y, corners[left & 3], leftSlope, row);
      long rightX = Edge.xAt(x, y, corners[right & 3], rightSlope, row);
      for (int start = band.startOf(row); row < bendRow; row++, start += band.width) {
        int from = Math.max(0, Edge.pixel(leftX));
        band.flatBackdrop(start + from, Math.min(band.width, Edge.pixel(rightX)) - from, colour);
        leftX = Edge.nextRow(leftX, leftSlope);
        rightX = Edge.nextRow(rightX, rightSlope);
      }
    }
  }
}
