package tricade.raster;

import org.joml.Matrix4f;

/**
 * A mesh's vertices on the screen. Positions are whole 256ths of a pixel, so that all later steps
 * can be exact. Depth is the reciprocal of the distance, which, unlike the distance, changes evenly
 * across the screen; larger is nearer.
 */
final class Vertices {
  static final int SUBPIXEL_BITS = 8;
  static final int HALF_PIXEL = 1 << (SUBPIXEL_BITS - 1);

  /** The guard band: how many half screens from the centre a vertex may lie without clipping. */
  static final float GUARD = 4;

  /** The depth of a vertex that is too near or too far out to be projected. */
  private static final int OUTSIDE = -1;

  private static final float DEPTH_AT_NEAR = 1 << 29;

  int[] x = new int[0];
  int[] y = new int[0];
  int[] depth = new int[0];
  private float halfWidth;
  private float halfHeight;

  void prepare(int count, int width, int height) {
    if (x.length < count) {
      x = new int[count + count / 4];
      y = new int[x.length];
      depth = new int[x.length];
    }
    halfWidth = width * HALF_PIXEL;
    halfHeight = height * HALF_PIXEL;
  }

  /** Fills the instance's vertices, and says whether every one could be projected. */
  boolean project(MeshInstance instance) {
    Matrix4f m = instance.toClip;
    float[] positions = instance.mesh.positions;
    boolean all = true;
    int base = instance.firstVertex;
    for (int i = 0, count = instance.mesh.vertices(); i < count; i++) {
      float px = positions[3 * i];
      float py = positions[3 * i + 1];
      float pz = positions[3 * i + 2];
      float clipX = clipX(m, px, py, pz);
      float clipY = clipY(m, px, py, pz);
      float distance = distance(m, px, py, pz);
      if (distance >= Renderer.NEAR
          && Math.abs(clipX) <= GUARD * distance
          && Math.abs(clipY) <= GUARD * distance) {
        set(base + i, clipX, clipY, distance);
      } else {
        depth[base + i] = OUTSIDE;
        all = false;
      }
    }
    return all;
  }

  /** Perspective is one division: what is twice as far is half as far from the middle. */
  void set(int index, float clipX, float clipY, float distance) {
    float nearness = 1 / distance;
    x[index] = (int) (halfWidth + clipX * nearness * halfWidth + 0.5f);
    y[index] = (int) (halfHeight - clipY * nearness * halfHeight + 0.5f);
    depth[index] = 1 + (int) (nearness * (Renderer.NEAR * DEPTH_AT_NEAR));
  }

  static float clipX(Matrix4f m, float x, float y, float z) {
    return m.m00() * x + m.m10() * y + m.m20() * z + m.m30();
  }

  static float clipY(Matrix4f m, float x, float y, float z) {
    return m.m01() * x + m.m11() * y + m.m21() * z + m.m31();
  }

  static float distance(Matrix4f m, float x, float y, float z) {
    return m.m03() * x + m.m13() * y + m.m23() * z + m.m33();
  }

  /** The first pixel row whose centre is at or below that y. */
  static int rowAt(int y) {
    return (y + HALF_PIXEL - 1) >> SUBPIXEL_BITS;
  }

  /** Twice the triangle's area: positive if it faces the camera. */
  long facing(int a, int b, int c) {
    return (long) (x[c] - x[a]) * (y[b] - y[a]) - (long) (x[b] - x[a]) * (y[c] - y[a]);
  }

  /** Whether the quad faces the camera and has no dent, given that its first triangle faces it. */
  boolean isConvex(int a, int b, int c, int d) {
    return facing(a, c, d) > 0 && facing(a, b, d) > 0 && facing(b, c, d) > 0;
  }

  boolean isOutside(int vertex) {
    return depth[vertex] == OUTSIDE;
  }

  boolean isBesideScreen(int a, int b, int c, int d) {
    return Math.max(Math.max(x[a], x[b]), Math.max(x[c], x[d])) < 0
        || Math.min(Math.min(x[a], x[b]), Math.min(x[c], x[d])) > 2 * halfWidth;
  }

  int firstRow(int a, int b, int c) {
    return rowAt(Math.min(y[a], Math.min(y[b], y[c])));
  }

  int endRow(int a, int b, int c) {
    return rowAt(Math.max(y[a], Math.max(y[b], y[c])));
  }
}
