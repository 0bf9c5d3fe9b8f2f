package tricade.raster;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import tricade.core.Rng;

/** An explosion effect: each triangle of a model flies off and spins by itself. */
public final class Shatter {
  private static final float DRAG = 2.2f;

  private record Shard(
      Vector3fc centre,
      List<Vector3fc> corners,
      Vector3fc normal,
      Material material,
      Vector3fc velocity,
      Vector3fc axis,
      float spin) {}

  private final List<Shard> shards = new ArrayList<>();
  private final Map<Integer, Mesh> meshes = new HashMap<>();
  private final Matrix3f rotation = new Matrix3f();
  private final Vector3f scratch = new Vector3f();
  private float boundingRadius;

  public Shatter(Model model, long seed) {
    Rng rng = new Rng(seed);
    for (Model.Part part : model.parts()) {
      for (int triangle = 0; triangle < part.mesh().triangles(); triangle++) {
        addShard(part.mesh(), triangle, rng);
      }
    }
  }

  /**
   * The shards at that progress, from 0 to 1. Meshes are large, so the next call with the same slot
   * overwrites this one.
   */
  public Mesh posed(int slot, float progress) {
    Mesh mesh = meshes.computeIfAbsent(slot, unused -> newMesh());
    pose(mesh, progress);
    return mesh;
  }

  /** Two triangles a shard, since both its sides show. */
  private Mesh newMesh() {
    Mesh mesh = new Mesh(3 * shards.size(), 2 * shards.size());
    for (int i = 0; i < shards.size(); i++) {
      int first = 3 * i;
      System.arraycopy(
          new int[] {first, first + 1, first + 2, first, first + 2, first + 1},
          0,
          mesh.corners,
          2 * first,
          6);
      Arrays.fill(mesh.colours, 2 * first, 2 * first + 6, shards.get(i).material().colour());
      Arrays.fill(mesh.glows, 2 * first, 2 * first + 6, shards.get(i).material().glow());
    }
    mesh.radius = boundingRadius;
    return mesh;
  }

  private void pose(Mesh mesh, float progress) {
    float travelled = 1 - (float) Math.exp(-DRAG * progress);
    float size = Math.min(1 + progress, 2.5f * (1 - progress));
    for (int i = 0; i < shards.size(); i++) {
      Shard shard = shards.get(i);
      rotation.rotation(shard.spin() * progress, shard.axis());
      for (int corner = 0; corner < 3; corner++) {
        rotation
            .transform(shard.corners().get(corner), scratch)
            .mul(size)
            .add(shard.centre())
            .fma(travelled, shard.velocity());
        MeshBuilder.store(scratch, mesh.positions, 3 * i + corner);
      }
      MeshBuilder.store(rotation.transform(shard.normal(), scratch), mesh.normals, 6 * i);
      MeshBuilder.store(scratch.negate(), mesh.normals, 6 * i + 3);
    }
  }

  private void addShard(Mesh source, int triangle, Rng rng) {
    List<Vector3f> corners =
        IntStream.range(0, 3)
            .mapToObj(corner -> read(source.positions, source.corners[3 * triangle + corner]))
            .toList();
    Vector3f centre = new Vector3f(corners.get(0)).add(corners.get(1)).add(corners.get(2)).div(3);
    corners.forEach(corner -> corner.sub(centre));
    Vector3f velocity =
        direction(rng).mul(0.5f).add(centre).normalize((float) rng.between(0.6, 3.4));
    Material material = new Material(source.colours[3 * triangle], source.glows[3 * triangle]);
    shards.add(
        new Shard(
            centre,
            List.copyOf(corners),
            read(source.normals, 3 * triangle),
            material,
            velocity,
            direction(rng),
            (float) rng.between(4, 14)));
    corners.forEach(
        corner ->
            boundingRadius =
                Math.max(
                    boundingRadius, centre.length() + velocity.length() + 2 * corner.length()));
  }

  private static Vector3f read(float[] array, int index) {
    return new Vector3f(array[3 * index], array[3 * index + 1], array[3 * index + 2]);
  }

  private static Vector3f direction(Rng rng) {
    return new Vector3f(
            (float) rng.between(-1, 1), (float) rng.between(-1, 1), (float) rng.between(-1, 1))
        .normalize();
  }
}
