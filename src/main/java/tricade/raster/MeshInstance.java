package tricade.raster;

import org.joml.Matrix4f;
import org.joml.Vector3f;

/** One draw of a mesh in the current frame. Instances are reused, to avoid allocating. */
final class MeshInstance {
  final Matrix4f toClip = new Matrix4f();

  /** The light directions in the mesh's own space, so that its normals need no transforming. */
  final Vector3f key = new Vector3f();

  final Vector3f rim = new Vector3f();
  Mesh mesh = new Mesh(0, 0);

  /** A colour added to all of it, for a flash. */
  int glow;

  Blend blend = Blend.SOLID;

  /** It touches no pixel outside these rows, the last excluded. */
  int firstRow;

  int endRow;

  /**
   * Whether the renderer's {@link ProjectedMeshes} has room for it. If not, each band projects it
   * for itself.
   */
  boolean shared;

  /** Its place in the {@link ProjectedMeshes}. */
  int firstVertex;

  int firstFace;
  int endFace;

  private volatile boolean projected;

  void forgetProjection() {
    projected = false;
  }

  /** The first band that needs it does the work for all. */
  void projectOnce(ProjectedMeshes into) {
    if (!projected) {
      synchronized (this) {
        if (!projected) {
          into.project(this);
          projected = true;
        }
      }
    }
  }

  /**
   * Its bounding sphere is a poor guess for anything wide and flat, so the first band that projects
   * it spares the others. Threads need not agree on when: the old rows are as right as the new.
   */
  void narrowRows(int first, int end) {
    firstRow = Math.max(firstRow, first);
    endRow = Math.min(endRow, end);
  }

  boolean touches(int top, int bottom) {
    return firstRow < bottom && endRow > top;
  }
}
