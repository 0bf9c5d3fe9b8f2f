package tricade.raster;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Draws meshes into an {@code int[]}. A frame is {@link #begin}, any number of draws, and {@link
 * #finish}; the picture is then made in horizontal bands, on all cores. Once its lists have grown
 * to the scene, it allocates nothing.
 */
public final class Renderer {
  /** Nothing nearer to the camera than this is drawn. */
  static final float NEAR = 1;

  /** Far more than a game's scene has, but it bounds the memory that huge meshes take. */
  private static final int MOST_SHARED = 200_000;

  private final RasterWorkers workers = new RasterWorkers(this);
  private final Matrix4f toClip = new Matrix4f();
  private final Matrix4f partPlacement = new Matrix4f();
  private final Vector3f centre = new Vector3f();
  final List<MeshInstance> instances = new ArrayList<>();
  int instanceCount;
  final ProjectedMeshes projected = new ProjectedMeshes();
  private int sharedVertices;
  private int sharedTriangles;
  int[] pixels = new int[0];
  int width;
  int height;
  Lights lights = new Lights(1, new Vector3f(), 0, new Vector3f(), 0);

  /** The background, as colours from top to bottom with blends between them. */
  int[] sky = {0};

  private float focalLength;

  /**
   * Starts a frame.
   *
   * @param view from world space to the camera's, which looks down -Z
   * @param fieldOfView from top to bottom, in degrees
   */
  public void begin(
      int[] target,
      int targetWidth,
      int targetHeight,
      Matrix4fc view,
      float fieldOfView,
      Lights sceneLights,
      int[] skyColours) {
    pixels = target;
    width = targetWidth;
    height = targetHeight;
    lights = sceneLights;
    sky = skyColours;
    instanceCount = 0;
    sharedVertices = 0;
    sharedTriangles = 0;

    focalLength = (float) (1 / Math.tan(Math.toRadians(fieldOfView) / 2));
    toClip
        .setPerspective(
            (float) Math.toRadians(fieldOfView),
            (float) width / height,
            NEAR,
            Float.POSITIVE_INFINITY)
        .mul(view);
  }

  /** Draws each part of a model, posed for that point of its cycle. */
  public void draw(Model model, Matrix4fc placement, float cycle, int glow) {
    for (int i = 0; i < model.parts().size(); i++) {
      Model.Part part = model.parts().get(i);
      partPlacement.set(placement);
      if (part.joint() != null) {
        part.joint().apply(partPlacement, cycle);
      }
      draw(part.mesh(), partPlacement, glow);
    }
  }

  public void draw(Mesh mesh, Matrix4fc placement, int glow) {
    place(mesh, placement, glow, Blend.SOLID);
  }

  /**
   * Draws without depth, which is much cheaper over a large area: the mesh covers what was drawn
   * before it, and hides nothing that is drawn after.
   */
  public void drawBackdrop(Mesh mesh, Matrix4fc placement) {
    drawBackdrop(mesh, placement, 0);
  }

  public void drawBackdrop(Mesh mesh, Matrix4fc placement, int glow) {
    place(mesh, placement, glow, Blend.BACKDROP);
  }

  /**
   * Adds light to what was drawn before: that colour at the corners that glow, fading to none at
   * the others.
   */
  public void drawLight(Mesh mesh, Matrix4fc placement, int colour) {
    place(mesh, placement, colour & 0xFFFFFF, Blend.ADD);
  }

  private void place(Mesh mesh, Matrix4fc placement, int glow, Blend blend) {
    if (instanceCount == instances.size()) {
      instances.add(new MeshInstance());
    }
    MeshInstance next = instances.get(instanceCount++);
    next.mesh = mesh;
    findRoom(next);
    next.glow = glow;
    next.blend = blend;
    toClip.mul(placement, next.toClip);
    intoMeshSpace(lights.key(), placement, next.key);
    intoMeshSpace(lights.rim(), placement, next.rim);
    placement.getScale(centre);
    findRows(next, mesh.radius * Math.max(centre.x, Math.max(centre.y, centre.z)));
  }

  private void findRoom(MeshInstance instance) {
    Mesh mesh = instance.mesh;
    instance.forgetProjection();
    instance.shared =
        Math.max(sharedVertices + mesh.vertices(), sharedTriangles + mesh.triangles())
            <= MOST_SHARED;
    instance.firstVertex = instance.shared ? sharedVertices : 0;
    instance.firstFace = instance.shared ? sharedTriangles : 0;
    if (instance.shared) {
      sharedVertices += mesh.vertices();
      sharedTriangles += mesh.triangles();
    }
  }

  /** Makes the picture, and returns when it is complete. */
  public void finish() {
    finish(rows -> {});
  }

  /**
   * Likewise, and meanwhile tells the consumer, on this thread, how many rows from the top are
   * complete.
   */
  public void finish(IntConsumer rowsDone) {
    projected.prepare(sharedVertices, sharedTriangles, width, height);
    workers.paintAllBands(rowsDone);
  }

  /** Finds the rows that the mesh can touch, from a box around its bounding sphere. */
  private void findRows(MeshInstance instance, float radius) {
    Matrix4f m = instance.toClip;
    Vector3f at = instance.mesh.centre;
    float y = m.m01() * at.x + m.m11() * at.y + m.m21() * at.z + m.m31();
    float distance = m.m03() * at.x + m.m13() * at.y + m.m23() * at.z + m.m33();
    instance.firstRow = 0;

    instance.endRow = height;
    if (distance - radius > NEAR) {
      float high = y + radius * focalLength;
      float low = y - radius * focalLength;
      instance.firstRow =
          (int) Math.max(0, (1 - high / (distance - Math.copySign(radius, high))) * height / 2 - 1);
      instance.endRow =
          (int)
              Math.min(
                  height, (1 - low / (distance + Math.copySign(radius, low))) * height / 2 + 2);
    }
  }

  /** The transpose undoes a rotation, and normalising undoes the scale. */
  private static void intoMeshSpace(Vector3fc direction, Matrix4fc placement, Vector3f result) {
    direction.mulTransposeDirection(placement, result);
    if (result.lengthSquared() > 0) {
      result.normalize();
    }
  }
}
