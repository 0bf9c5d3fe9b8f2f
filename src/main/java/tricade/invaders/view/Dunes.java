package tricade.invaders.view;

import static tricade.invaders.view.Landform.noise;
import static tricade.invaders.view.Landform.scatter;

import java.util.List;
import org.joml.Matrix4f;
import tricade.core.Numbers;
import tricade.gfx.Palette;
import tricade.invaders.view.LandRow.Prop;
import tricade.invaders.view.LandRow.Spot;

/** Winding dunes under a low sun, with the ruins of a city to both sides. */
final class Dunes implements Landform {
  /** One dune takes three rows: two rise into the light, and the last falls away in shade. */
  private static final List<Integer> SAND = List.of(0x563A1E, 0x664622, 0x301C16);

  private static final List<Double> PROFILE = List.of(0.0, 0.5, 1.0);
  private static final List<String> RUINS =
      List.of("desert_columns", "desert_statue", "desert_arch");

  /** To each side of the middle. */
  private static final int COLUMNS = 12;

  @Override
  public List<Prop> skyline() {
    return List.of(new Prop("desert_skyline", new Matrix4f(), 0));
  }

  @Override
  public LandRow row(int row) {
    Faces ground = new Faces(row);
    Spot far = sand(-COLUMNS, row);
    Spot near = sand(-COLUMNS, row + 1);
    for (int column = 1 - COLUMNS; column <= COLUMNS; column++) {
      Spot nextFar = sand(column, row);
      Spot nextNear = sand(column, row + 1);
      // A slope is brighter where its crest turns towards the sun, and darker under the field.
      double turn = (nextNear.row() - near.row()) / (nextNear.x() - near.x());
      int light = (int) Numbers.clamp(196 + 4 * Math.abs(column) + 170 * turn, 150, 256);
      ground.plain(Palette.scale(SAND.get(row % 3), light), far, near, nextNear, nextFar);
      far = nextFar;
      near = nextNear;
    }
    return new LandRow(
        Faces.patches(ground),
        row % 3 == 1 || scatter(5, row) > 0.5 ? List.of() : List.of(ruin(row)),
        List.of());
  }

  /** It stands at the near edge of its row, so that the next row's sand buries its foot. */
  private static Prop ruin(int row) {
    int side = row % 3 == 0 ? -1 : 1;
    Spot foot = sand(side * (scatter(1, row) > 0.3 ? 8 : 7), row + 1);
    return new Prop(
        RUINS.get((row / 3 + row % 3) % RUINS.size()),
        foot.placement()
            .translate(0, -0.5f, -1)
            .rotateY((float) (-0.3 * side + 0.25 * scatter(2, row)))
            .rotateZ((float) (0.12 * scatter(3, row)))
            .scale((float) (0.9 + 0.15 * scatter(4, row))),
        0);
  }

  /** Columns widen towards the sides, which are only seen from afar. */
  private static Spot sand(int column, int row) {
    double x = 4 * column + 80 * Math.pow(column / (double) COLUMNS, 5);
    int step = row % 3;
    double crest = 2 + noise(x + 300, row, 45);
    double bend = 0.42 * Math.sin(x * 0.17 + 3 * noise(0, row, 60)) + 0.75 * noise(x, row, 55);
    return new Spot(x, crest * PROFILE.get(step) - 1, row + bend + 0.12 * step).rounded();
  }
}
