package tricade.blaster.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.gfx.Frame;

/** A layer's ground: rolling hills with shapes pressed into them, lit from the upper left. */
final class Relief {
  private static final int LONGEST_SHADOW = 12;

  /** Hills are the dearest part of a row, so they are worked out only this many columns apart. */
  private static final int HILL_STEP = 4;

  /** The materials that lie by height, lowest first. */
  final List<Material> strata = new ArrayList<>();

  final List<Shape> shapes = new ArrayList<>();
  private final double hillSize;
  private final double hillHeight;

  /** The columns between these two are always covered by a nearer layer, and are left blank. */
  private final int hiddenFrom;

  private final int hiddenTo;
  private final Survey probe = new Survey();
  private final Survey[] surveys =
      Stream.generate(Survey::new).limit(LONGEST_SHADOW + 1).toArray(Survey[]::new);

  /** A row before it is lit, with scratch space for its shapes. */
  static final class Survey {
    final double[] heights = new double[Frame.WIDTH];
    final @Nullable Material[] covers = new Material[Frame.WIDTH];
    final double[] outs = new double[Frame.WIDTH];
    final double[] radii = new double[Frame.WIDTH];
    private final Material[] materials = new Material[Frame.WIDTH];
    private final double[] textures = new double[Frame.WIDTH];
    long y = Long.MIN_VALUE;
  }

  Relief(Entry layer) {
    hillSize = layer.number("size", 100);
    hillHeight = layer.number("hills", 0);
    hiddenFrom = (int) layer.number("sides", Frame.WIDTH);
    hiddenTo = Math.max(hiddenFrom, Frame.WIDTH - hiddenFrom);
  }

  Material materialAt(int x, int y) {
    survey(probe, y, x, x + 1);
    return probe.materials[x];
  }

  void draw(long y, char[] cells) {
    draw(y, cells, 0, hiddenFrom);
    draw(y, cells, hiddenTo, Frame.WIDTH);
  }

  private void draw(long y, char[] cells, int from, int to) {
    Survey row = row(y);
    double[] above = row(y + 1).heights;
    for (int x = from; x < to; x++) {
      double height = row.heights[x];
      double slope = 2 * height - row.heights[Math.max(0, x - 1)] - above[x];
      cells[x] = row.materials[x].ink(x, y, height, row.textures[x], slope);
    }
    for (int away = 2; away <= LONGEST_SHADOW; away += 2) {
      double[] towardsSun = row(y + away).heights;
      for (int x = from; x < to; x++) {
        if (towardsSun[Math.max(0, x - away)] - away > row.heights[x]) {
          cells[x] |= Inks.SHADOW;
        }
      }
    }
  }

  private Survey row(long y) {
    Survey row = surveys[Math.floorMod(y, surveys.length)];
    if (row.y != y) {
      survey(row, y, 0, hiddenFrom);
      survey(row, y, hiddenTo, Frame.WIDTH);
    }
    return row;
  }

  private void survey(Survey row, long y, int from, int to) {
    row.y = y;
    double next = hillAt(from, y);
    for (int start = from; start < to; start += HILL_STEP) {
      double here = next;
      next = hillAt(start + HILL_STEP, y);
      for (int x = start; x < Math.min(to, start + HILL_STEP); x++) {
        row.heights[x] = Pattern.mix(here, next, (x - start) / (double) HILL_STEP);
        row.covers[x] = null;
      }
    }
    for (int i = 0; i < shapes.size(); i++) {
      shapes.get(i).press(row, from, to);
    }
    for (int x = from; x < to; x++) {
      Material cover = row.covers[x];
      Material material = cover != null ? cover : stratumAt(row.heights[x]);
      row.materials[x] = material;
      row.textures[x] = material.texture(x, y);
      row.heights[x] += material.ledge + material.bump * row.textures[x];
    }
  }

  private double hillAt(int x, long y) {
    return hillHeight == 0 ? 0 : hillHeight * Pattern.hills(x / hillSize, y / hillSize);
  }

  private Material stratumAt(double height) {
    int i = 0;
    while (i + 1 < strata.size() && height >= strata.get(i + 1).from) {
      i++;
    }
    return strata.get(i);
  }
}
