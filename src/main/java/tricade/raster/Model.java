package tricade.raster;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A 3D model of named parts, each a mesh. Parts with a joint are animated, as in a walk cycle. */
public record Model(List<Part> parts) {
  /** A part; one without a joint stays still. */
  public record Part(String name, Mesh mesh, @Nullable Joint joint) {}

  /** A part turns about an axis through a pivot: to and fro, or round and round if it spins. */
  public record Joint(boolean spins, Vector3fc pivot, Vector3fc axis, float radians, float phase) {
    void apply(Matrix4f placement, float cycle) {
      float angle =
          radians * (spins ? cycle + phase : (float) Math.sin(2 * Math.PI * (cycle + phase)));
      placement.translate(pivot).rotate(angle, axis).translate(-pivot.x(), -pivot.y(), -pivot.z());
    }
  }

  public int triangles() {
    return parts.stream().mapToInt(part -> part.mesh().triangles()).sum();
  }
}
