package tricade.invaders.view;

import static tricade.invaders.view.Landform.noise;
import static tricade.invaders.view.Landform.scatter;

import java.util.List;
import tricade.core.Numbers;
import tricade.gfx.Palette;
import tricade.invaders.view.LandRow.Spot;

/** A frozen river between sheer walls of ice, with snow and icicles along their rims. */
final class IceCanyon implements Landform {
  private static final int SNOW = 0x6C849C;
  private static final int ICICLE = 0x5C88A4;
  private static final int DRIFT = 0x30486A;
  private static final int RIVER = 0x081830;
  private static final int FLOE = 0x16345A;
  private static final int CRACK = 0x061226;
  private static final int FLOES = 6;

  /** A wall's bands, from the rim down: the deeper, the darker. */
  private static final List<Integer> BANDS = List.of(SNOW, 0x306088, 0x204870, 0x163058);

  /** The edges of those bands, as parts of the wall's height. */
  private static final List<Double> LEVELS = List.of(1.0, 0.92, 0.62, 0.34, 0.1);

  @Override
  public LandRow row(int row) {
    Faces walls = new Faces(row);
    // Apart from the rest, since the horizon hides it sooner.
    Faces lowerWalls = new Faces(row);
    Faces ground = new Faces(row);
    for (int side : SIDES) {
      Spot far = wall(side, row, 0, 0);
      Spot ridge = wall(side, row, 1, 0);
      Spot near = wall(side, row + 1, 0, 0);
      walls.lit(side, SNOW, snowfield(side, row), far, ridge);
      walls.lit(side, SNOW, snowfield(side, row), ridge, near, snowfield(side, row + 1));
      for (int half = 0; half < 2; half++) {
        addCliff(walls, lowerWalls, side, row, half);
      }
      int foot = BANDS.size();
      Spot bank = floor(side * FLOES / 2, row);
      Spot nextBank = floor(side * FLOES / 2, row + 1);
      Spot buttress = wall(side, row, 1, foot);
      ground.lit(side, DRIFT, wall(side, row, 0, foot), bank, buttress);
      ground.lit(side, DRIFT, buttress, bank, nextBank);
      ground.lit(side, DRIFT, buttress, nextBank, wall(side, row + 1, 0, foot));
    }
    addRiver(ground, row);
    return new LandRow(Faces.patches(lowerWalls, walls, ground), List.of(), List.of());
  }

  private static void addCliff(Faces walls, Faces lowerWalls, int side, int row, int half) {
    for (int band = BANDS.size() - 1; band >= 0; band--) {
      Faces faces = band < 2 ? walls : lowerWalls;
      faces.lit(
          side,
          BANDS.get(band),
          wall(side, row, half, band),
          wall(side, row, half, band + 1),
          wall(side, row + half, 1 - half, band + 1),
          wall(side, row + half, 1 - half, band));
    }
    Spot from = wall(side, row, half, 1);
    Spot to = wall(side, row + half, 1 - half, 1);
    // Icicles hang where the wall faces the camera.
    for (int i = 0; half == 1 && i < 2; i++) {
      double length = 3.5 + 2.5 * scatter(side * (40 + i), row);
      walls.lit(
          side,
          ICICLE,
          from.towards(to, i * 0.5),
          from.towards(to, i * 0.5 + 0.2).raised(-length),
          from.towards(to, i * 0.5 + 0.4));
    }
  }

  private static void addRiver(Faces ground, int row) {
    for (int column = -FLOES / 2; column < FLOES / 2; column++) {
      Spot a = floor(column, row);
      Spot b = floor(column, row + 1);
      Spot c = floor(column + 1, row + 1);
      Spot d = floor(column + 1, row);
      double fromStream = Math.abs((a.x() + c.x()) / 2 - 9 * noise(0, row, 90));
      int thickness = (int) Numbers.clamp(11 * fromStream + 30 * scatter(column, row), 0, 230);
      ground.plain(Palette.mix(RIVER, FLOE, thickness), a, b, c);
      ground.plain(Palette.mix(RIVER, FLOE, thickness + 24), a, c, d);
      if (scatter(column + 20, row) > 0.4) {
        ground.plain(CRACK, a, c, a.towards(c, 0.4).towards(d, 0.07));
      }
    }
  }

  /** Each row has a cleft (half 0) and a buttress (half 1), which flute the wall. */
  private static Spot wall(int side, int row, int half, int level) {
    double top = 19 + 3 * noise(side * 50, row + 0.5 * half, 30) + scatter(side * (7 + half), row);
    double x =
        27.5 - 2.2 * half + 1.8 * noise(side * 90, row, 40) + scatter(side * (9 + half), row);
    double rough = level < 2 ? 0 : scatter(side * (10 + 2 * level + half), row);
    return new Spot(
        side * (x + 0.4 * rough), top * LEVELS.get(level) + 1.1 * rough, row + 0.45 * half);
  }

  private static Spot snowfield(int side, int row) {
    return new Spot(side * 120, 15 + 3 * scatter(side * 30, row), row);
  }

  private static Spot floor(int column, int row) {
    boolean bank = Math.abs(column) == FLOES / 2;
    return new Spot(
        6.8 * column + (bank ? 1 : 2.4) * scatter(column + 60, row),
        0,
        row + 0.3 * scatter(column + 70, row));
  }
}
