package tricade.raster;

import org.joml.Matrix4f;
import org.joml.Vector3f;

/** A mesh as it stands in this frame. These are reused from frame to frame. */
final class Placed {
  final Matrix4f toClip = new Matrix4f();

  /** The lights turned into the mesh's own space, which spares turning every normal. */
  final Vector3f key = new Vector3f();

  final Vector3f rim = new Vector3f();
  Mesh mesh = new Mesh(0, 0);

  /** A colour added to all of it, for a flash. */
  int glow;

  boolean backdrop;

  /** It touches no pixel outside these rows, the last excluded. */
  int firstRow;

  int endRow;
}
