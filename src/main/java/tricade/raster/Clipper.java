package tricade.raster;

/**
 * Cuts a triangle that reaches behind the near plane, or far beyond the screen, down to a polygon
 * that can be projected (Sutherland and Hodgman's method: one plane after another).
 */
final class Clipper {
  private static final int PLANES = 5;
  private static final int MAX_CORNERS = 3 + 2 * PLANES;

  /** A polygon's corners in clip space. */
  private static final class Polygon {
    final float[] x = new float[MAX_CORNERS];
    final float[] y = new float[MAX_CORNERS];
    final float[] distance = new float[MAX_CORNERS];
    final int[] colour = new int[MAX_CORNERS];
    int size;

    void add(float atX, float atY, float atDistance, int rgb) {
      if (size < MAX_CORNERS) {
        x[size] = atX;
        y[size] = atY;
        distance[size] = atDistance;
        colour[size++] = rgb;
      }
    }

    /** How far a corner is on the kept side of a plane. */
    double inside(int corner, int plane) {
      return switch (plane) {
        case 0 -> (double) distance[corner] - Renderer.NEAR;
        case 1, 2 ->
            (double) Vertices.GUARD * distance[corner] + (plane == 1 ? x[corner] : -x[corner]);
        default ->
            (double) Vertices.GUARD * distance[corner] + (plane == 3 ? y[corner] : -y[corner]);
      };
    }
  }

  private final TriangleScanner scanner;
  private final Vertices vertices = new Vertices();
  private Polygon polygon = new Polygon();
  private Polygon spare = new Polygon();

  Clipper(TriangleScanner scanner) {
    this.scanner = scanner;
  }

  void fill(
      MeshInstance instance,
      int firstCorner,
      int colourA,
      int colourB,
      int colourC,
      Renderer renderer) {
    polygon.size = 0;
    float[] positions = instance.mesh.positions;
    for (int corner = 0; corner < 3; corner++) {
      int at = 3 * instance.mesh.corners[firstCorner + corner];
      float x = positions[at];
      float y = positions[at + 1];
      float z = positions[at + 2];
      polygon.add(
          Vertices.clipX(instance.toClip, x, y, z),
          Vertices.clipY(instance.toClip, x, y, z),
          Vertices.distance(instance.toClip, x, y, z),
          corner == 0 ? colourA : corner == 1 ? colourB : colourC);
    }
    for (int plane = 0; plane < PLANES; plane++) {
      cut(plane);
    }
    vertices.prepare(MAX_CORNERS, renderer.width, renderer.height);
    for (int i = 0; i < polygon.size; i++) {
      // Rounding, at worst with absurd coordinates, can leave a corner outside after all.
      float distance = Math.max(Renderer.NEAR, polygon.distance[i]);
      float limit = Vertices.GUARD * distance;
      vertices.set(
          i,
          Math.max(-limit, Math.min(polygon.x[i], limit)),
          Math.max(-limit, Math.min(polygon.y[i], limit)),
          distance);
    }
    for (int i = 2; i < polygon.size; i++) {
      scanner.fill(
          vertices, 0, i - 1, i, polygon.colour[0], polygon.colour[i - 1], polygon.colour[i]);
    }
  }

  private void cut(int plane) {
    spare.size = 0;
    for (int from = 0; from < polygon.size; from++) {
      int to = (from + 1) % polygon.size;
      boolean kept = polygon.inside(from, plane) >= 0;
      if (kept) {
        spare.add(polygon.x[from], polygon.y[from], polygon.distance[from], polygon.colour[from]);
      }
      if (kept != (polygon.inside(to, plane) >= 0)) {
        addCrossing(kept ? from : to, kept ? to : from, plane);
      }
    }
    Polygon uncut = polygon;
    polygon = spare;
    spare = uncut;
  }

  /** Always from the inside out, so that two triangles cut their shared edge at the same point. */
  private void addCrossing(int in, int out, int plane) {
    double fraction =
        polygon.inside(in, plane) / (polygon.inside(in, plane) - polygon.inside(out, plane));
    spare.add(
        between(polygon.x, in, out, fraction),
        between(polygon.y, in, out, fraction),
        between(polygon.distance, in, out, fraction),
        Rgb.mix(polygon.colour[in], polygon.colour[out], (int) (256 * fraction)));
  }

  private static float between(float[] values, int from, int to, double fraction) {
    return (float) (values[from] + fraction * ((double) values[to] - values[from]));
  }
}
