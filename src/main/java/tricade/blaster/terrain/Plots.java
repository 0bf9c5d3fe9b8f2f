package tricade.blaster.terrain;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiPredicate;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;

/** Places a layer's props, and keeps those that are placed by chance off all the others. */
final class Plots {
  private static final int PLOT = 8;
  private static final int COLUMNS = Frame.WIDTH / PLOT;

  final List<Prop> props = new ArrayList<>();
  private final BitSet taken = new BitSet();

  /** Pictures to choose from, and the points that they may stand on. */
  record Family(List<Bitmap> pictures, int shadow, BiPredicate<Integer, Integer> standsOn) {}

  void put(Bitmap picture, int x, int y, int shadow) {
    props.add(Prop.at(picture, x, y, shadow));
    for (int row = Math.max(0, y) / PLOT; row * PLOT < y + picture.height; row++) {
      taken.set(plot(x, row), plot(x + picture.width - 1, row) + 1);
    }
  }

  /** Packs the area as tightly as the pictures allow. */
  void fill(Family family, Box area, Rng rng) {
    for (int y = area.y(); y < area.bottom(); y += PLOT) {
      for (int x = area.x(); x < area.right(); x += PLOT) {
        boolean open = !taken.get(plot(x, y / PLOT)) && family.standsOn.test(x, y);
        for (int tries = 0; open && tries < 20 + 3 * family.pictures.size(); tries++) {
          open = !tryToPut(family, area, x, y, rng);
        }
      }
    }
  }

  void scatter(Family family, Box area, int tries, Rng rng) {
    for (int i = 0; i < tries; i++) {
      tryToPut(
          family,
          area,
          area.x() + rng.below(area.width()),
          area.y() + rng.below(area.height()),
          rng);
    }
  }

  private boolean tryToPut(Family family, Box area, int x, int y, Rng rng) {
    Bitmap picture = rng.pick(family.pictures);
    int right = x + picture.width - 1;
    int top = y + picture.height - 1;
    boolean fits = right < area.right() && top < area.bottom();
    for (int row = y / PLOT; fits && row <= top / PLOT; row++) {
      fits = taken.previousSetBit(plot(right, row)) < plot(x, row);
    }
    for (int point = 0; fits && point < 9; point++) {
      fits =
          family.standsOn.test(x + (right - x) * (point % 3) / 2, y + (top - y) * (point / 3) / 2);
    }
    if (fits) {
      put(picture, x, y, family.shadow);
    }
    return fits;
  }

  private static int plot(int x, int row) {
    return row * COLUMNS + Numbers.clamp(x / PLOT, 0, COLUMNS - 1);
  }
}
