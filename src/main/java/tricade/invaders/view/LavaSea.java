package tricade.invaders.view;

import static tricade.invaders.view.Landform.noise;
import static tricade.invaders.view.Landform.scatter;

import java.util.List;
import org.joml.Matrix4f;
import tricade.core.Numbers;
import tricade.gfx.Palette;
import tricade.invaders.view.LandRow.Prop;
import tricade.invaders.view.LandRow.Spot;

/** A sea of lava, crusted over beneath the field and open at the sides, with islands of basalt. */
final class LavaSea implements Landform {
  private static final int DULL = 0x501006;
  private static final int HOT = 0x9C3408;
  private static final int CRUST = 0x140C10;
  private static final int ASH = 0x281C20;

  /** Where the sea's facets meet, from the middle outwards. */
  private static final List<Integer> SEA = List.of(0, 20, 31, 46, 78, 130);

  private static final double PLATE_WIDTH = 9;

  /** To each side of the middle. */
  private static final int PLATES = 5;

  @Override
  public List<Prop> skyline() {
    return List.of(new Prop("lava_skyline", new Matrix4f(), 0));
  }

  @Override
  public LandRow row(int row) {
    Faces lava = new Faces(row);
    Faces crust = new Faces(row);
    for (int column = 1 - SEA.size(); column < SEA.size() - 1; column++) {
      Spot a = sea(column, row);
      Spot b = sea(column, row + 1);
      Spot c = sea(column + 1, row + 1);
      Spot d = sea(column + 1, row);
      lava.plain(heat(b.towards(a.towards(c, 0.5), 0.67)), a, b, c);
      lava.plain(heat(d.towards(a.towards(c, 0.5), 0.67)), a, c, d);
    }
    int side = row % 2 == 0 ? -1 : 1;
    for (int plate = -PLATES; plate <= PLATES; plate++) {
      addPlate(crust, 2 * plate + row % 2, row);
    }
    return new LandRow(
        Faces.patches(lava, crust),
        row % 3 == 0 ? List.of(island(side, row)) : List.of(),
        List.of());
  }

  private static Prop island(int side, int row) {
    Spot foot = new Spot(side * (38 + 7 * scatter(1, row)), 0, row + 0.4).rounded();
    return new Prop(
        scatter(2, row) > -0.2 ? "lava_island" : "lava_stack",
        foot.placement().rotateY(-0.35f * side).scale((float) (0.95 + 0.15 * scatter(3, row))),
        0);
  }

  /** A cell of a bent honeycomb, shrunk to leave cracks that widen away from the field. */
  private static void addPlate(Faces crust, int place, int row) {
    Spot middle = new Spot(place * PLATE_WIDTH / 2, 0, row).rounded();
    double melted = Math.max(0, Math.abs(middle.x()) - 16 + 9 * noise(middle.x(), row, 30)) / 30;
    if (melted > 0.55 + 0.5 * scatter(place + 30, row)) {
      return;
    }
    double size = 0.9 - 0.4 * melted + 0.04 * scatter(place + 60, row);
    Spot[] corners = {
      joint(place, row - 1, 0), joint(place - 1, row - 1, 1), joint(place - 1, row, 0),
      joint(place, row, 1), joint(place + 1, row, 0), joint(place + 1, row - 1, 1)
    };
    for (int i = 0; i < corners.length; i++) {
      corners[i] = middle.towards(corners[i], size);
    }
    crust.plain(Palette.mix(CRUST, ASH, (int) (128 + 120 * scatter(place + 90, row))), corners);
  }

  /** A corner that three plates share, on the zigzag between a row of plates and the next. */
  private static Spot joint(int place, int row, int tip) {
    return new Spot(
            place * PLATE_WIDTH / 2 + 2.1 * scatter(place + 120, row),
            0,
            row + 0.36 + 0.26 * tip + 0.24 * scatter(place + 150, row))
        .rounded();
  }

  private static Spot sea(int column, int row) {
    double x = Math.signum(column) * SEA.get(Math.abs(column));
    return new Spot(x + 3 * scatter(column + 180, row), 0, row).rounded();
  }

  private static int heat(Spot spot) {
    double heat =
        7 * (Math.min(46, Math.abs(spot.x())) - 14) + 50 * noise(spot.x(), spot.row(), 22);
    return Palette.mix(DULL, HOT, (int) Numbers.clamp(heat, 0, 256));
  }
}
