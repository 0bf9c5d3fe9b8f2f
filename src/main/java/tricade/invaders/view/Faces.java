package tricade.invaders.view;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Vector3f;
import tricade.core.Numbers;
import tricade.gfx.Palette;
import tricade.invaders.view.LandRow.Patch;
import tricade.invaders.view.LandRow.Spot;
import tricade.raster.Material;
import tricade.raster.MeshBuilder;
import tricade.raster.MeshBuilder.Corner;

/**
 * Collects flat faces for one row of land, each of which covers those before it. They are sorted
 * into patches from side to side, so that those out of sight cost nothing.
 */
final class Faces {
  /** From the middle to where the next patch begins; each further one begins twice as far out. */
  private static final double MIDDLE = 20;

  private static final class Heap {
    final MeshBuilder mesh = new MeshBuilder();
    final Vector3f low = new Vector3f(Float.MAX_VALUE);
    final Vector3f high = new Vector3f(-Float.MAX_VALUE);
  }

  /** The outermost first, since the camera is in the middle. */
  private final Map<Integer, Heap> heaps =
      new TreeMap<>(
          Comparator.<Integer>comparingInt(key -> -Math.abs(key)).thenComparing(key -> key));

  private final int row;

  Faces(int row) {
    this.row = row;
  }

  /** Each layer covers those before it. */
  static List<Patch> patches(Faces... layers) {
    return Arrays.stream(layers)
        .flatMap(layer -> layer.heaps.values().stream())
        .map(heap -> new Patch(heap.mesh.build(), heap.low, heap.high))
        .toList();
  }

  /** A convex face in just that colour, counter-clockwise. */
  void plain(int colour, Spot... corners) {
    add(1, colour, corners);
  }

  /** A face that is lit once and for all. On the left side (-1) its corners go clockwise. */
  void lit(int side, int colour, Spot... corners) {
    Vector3f normal =
        corners[1].from(corners[0]).cross(corners[2].from(corners[0])).normalize(side);
    int light = (int) Numbers.clamp(190 - 45 * normal.x + 30 * normal.y + 70 * normal.z, 90, 256);
    add(side, Palette.scale(colour, light), corners);
  }

  private void add(int side, int colour, Spot... spots) {
    Heap heap = heaps.computeIfAbsent(patchOf(spots), key -> new Heap());
    Material material = Material.glowing(colour);
    Corner[] corners = new Corner[spots.length];
    for (int i = 0; i < spots.length; i++) {
      Spot spot = spots[i];
      corners[side > 0 ? i : spots.length - 1 - i] = new Corner(spot.onDrum(), null, material);
      Vector3f onTop = new Spot(spot.x(), spot.height(), spot.row() - row).onDrum();
      heap.low.min(onTop);
      heap.high.max(onTop);
    }
    for (int i = 2; i < corners.length; i++) {
      heap.mesh.triangle(corners[0], corners[i - 1], corners[i]);
    }
  }

  private static int patchOf(Spot... spots) {
    double x = (spots[0].x() + spots[1].x() + spots[2].x()) / 3;
    int patch = 0;
    while (Math.abs(x) > MIDDLE * (1 << patch)) {
      patch++;
    }
    return x < 0 ? -patch : patch;
  }
}
