package tricade.raster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Collects triangles into a mesh. Corners at the same place become one vertex. */
public final class MeshBuilder {
  /** One corner of a triangle. If its normal is null, the triangle's own normal is used. */
  public record Corner(Vector3fc position, @Nullable Vector3fc normal, Material material) {
    public static Corner glowing(double x, double y, double z, int glow) {
      return new Corner(
          new Vector3f((float) x, (float) y, (float) z), null, Material.glowing(glow));
    }
  }

  private final List<Corner> corners = new ArrayList<>();

  public MeshBuilder triangle(Corner a, Corner b, Corner c) {
    Collections.addAll(corners, a, b, c);
    return this;
  }

  public MeshBuilder quad(Corner a, Corner b, Corner c, Corner d) {
    return triangle(a, b, c).triangle(a, c, d);
  }

  public Mesh build() {
    Map<Vector3fc, Integer> vertices = new LinkedHashMap<>();
    corners.forEach(corner -> vertices.putIfAbsent(corner.position(), vertices.size()));
    Mesh mesh = new Mesh(vertices.size(), corners.size() / 3);
    vertices.forEach((position, index) -> store(position, mesh.positions, index));
    for (int first = 0; first < corners.size(); first += 3) {
      Vector3fc flat = faceNormal(first);
      for (int i = first; i < first + 3; i++) {
        Corner corner = corners.get(i);
        mesh.corners[i] = requireNonNull(vertices.get(corner.position()));
        store(corner.normal() == null ? flat : corner.normal(), mesh.normals, i);
        mesh.colours[i] = corner.material().colour();
        mesh.glows[i] = corner.material().glow();
        mesh.smooth[first / 3] |=
            corner.normal() != null || !corner.material().equals(corners.get(first).material());
      }
    }
    for (int first = 0; first + 3 < corners.size(); first += 3) {
      mesh.beginsQuad[first / 3] = beginsQuad(mesh, first);
    }
    setBoundingSphere(mesh, vertices.keySet());
    return mesh;
  }

  /** Only a face that takes no light is sure to have one colour in both halves. */
  private static boolean beginsQuad(Mesh mesh, int first) {
    boolean same =
        mesh.corners[first] == mesh.corners[first + 3]
            && mesh.corners[first + 2] == mesh.corners[first + 4];
    for (int i = first; same && i < first + 6; i++) {
      same = mesh.colours[i] == 0 && mesh.glows[i] == mesh.glows[first];
    }
    return same;
  }

  private Vector3fc faceNormal(int first) {
    Vector3fc origin = corners.get(first).position();
    Vector3f normal =
        corners
            .get(first + 1)
            .position()
            .sub(origin, new Vector3f())
            .cross(corners.get(first + 2).position().sub(origin, new Vector3f()));
    return normal.lengthSquared() > 0 ? normal.normalize() : normal;
  }

  private static void setBoundingSphere(Mesh mesh, Set<Vector3fc> positions) {
    Vector3f low = new Vector3f(Float.MAX_VALUE);
    Vector3f high = new Vector3f(-Float.MAX_VALUE);
    for (Vector3fc position : positions) {
      low.min(position);
      high.max(position);
    }
    low.lerp(high, 0.5f, mesh.centre);
    positions.forEach(
        position -> mesh.radius = Math.max(mesh.radius, position.distance(mesh.centre)));
  }

  static void store(Vector3fc vector, float[] array, int index) {
    array[3 * index] = vector.x();
    array[3 * index + 1] = vector.y();
    array[3 * index + 2] = vector.z();
  }
}
