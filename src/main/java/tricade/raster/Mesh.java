package tricade.raster;

import org.joml.Vector3f;

/** Triangles in flat arrays, laid out for the inner loops. Counter-clockwise is the front. */
public final class Mesh {
  /** x, y and z for each vertex. */
  final float[] positions;

  /** Three vertex indices for each triangle. */
  final int[] corners;

  /** Nine numbers for each triangle: a normal for each corner. */
  final float[] normals;

  /** Three for each triangle, one for each corner; so are the glows. */
  final int[] colours;

  final int[] glows;

  /** Whether a triangle's corners can differ in colour, so that it needs smooth shading. */
  final boolean[] smooth;

  /** Whether a triangle and the next are one flat face: corners a, b, c, and then a, c, d. */
  final boolean[] beginsQuad;

  /** The centre and radius of the bounding sphere. */
  final Vector3f centre = new Vector3f();

  float radius;

  Mesh(int vertices, int triangles) {
    positions = new float[3 * vertices];
    corners = new int[3 * triangles];
    normals = new float[9 * triangles];
    colours = new int[3 * triangles];
    glows = new int[3 * triangles];
    smooth = new boolean[triangles];
    beginsQuad = new boolean[triangles];
  }

  public int triangles() {
    return smooth.length;
  }

  int vertices() {
    return positions.length / 3;
  }
}
