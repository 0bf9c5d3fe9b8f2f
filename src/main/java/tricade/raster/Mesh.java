package tricade.raster;

import org.joml.Vector3f;

/** Triangles in flat arrays, laid out for the inner loops. Counter-clockwise is the front. */
public final class Mesh {
  /** Three numbers a vertex. */
  final float[] positions;

  /** Three vertex numbers a triangle. */
  final int[] corners;

  /** Nine numbers a triangle: a normal for each corner. */
  final float[] normals;

  /** Three a triangle: a colour and a glow for each corner. */
  final int[] colours;

  final int[] glows;

  /** Whether a triangle's corners differ in light, so that it has to be shaded across. */
  final boolean[] smooth;

  /** The centre and radius of a ball that holds it all. */
  final Vector3f centre = new Vector3f();

  float radius;

  Mesh(int vertices, int triangles) {
    positions = new float[3 * vertices];
    corners = new int[3 * triangles];
    normals = new float[9 * triangles];
    colours = new int[3 * triangles];
    glows = new int[3 * triangles];
    smooth = new boolean[triangles];
  }

  public int triangles() {
    return smooth.length;
  }

  int vertices() {
    return positions.length / 3;
  }
}
