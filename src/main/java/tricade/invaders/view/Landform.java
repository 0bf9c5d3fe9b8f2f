package tricade.invaders.view;

import java.util.List;
import org.joml.SimplexNoise;

/**
 * The shape of one world's ground. Whatever is tall keeps to the sides, and whatever is under the
 * field is flat and dim, so that nothing is taken for play.
 */
interface Landform {
  /** After so many rows the land repeats. */
  int ROWS = 66;

  /** Left and right, as the sign of x. */
  List<Integer> SIDES = List.of(-1, 1);

  /** Rows with higher numbers are nearer to the camera. */
  LandRow row(int row);

  /** What stands still behind the horizon, which is at y = 0. */
  default List<LandRow.Prop> skyline() {
    return List.of();
  }

  default boolean indoors() {
    return false;
  }

  /** From -1 to 1, changing smoothly over about that many units, and repeating with the land. */
  static double noise(double x, double row, double size) {
    double angle = 2 * Math.PI * row / ROWS;
    double radius = ROWS * LandRow.DEPTH / (2 * Math.PI) / size;
    return SimplexNoise.noise(
        (float) (x / size), (float) (radius * Math.cos(angle)), (float) (radius * Math.sin(angle)));
  }

  /** From -1 to 1, unlike its neighbours, and the same for both rows that share a corner. */
  static double scatter(int column, int row) {
    int bits = (column * ROWS + Math.floorMod(row, ROWS) + 1) * 0x9E3779B9;
    bits = (bits ^ (bits >>> 15)) * 0x85EBCA6B;
    return (bits ^ (bits >>> 13)) / (double) Integer.MAX_VALUE;
  }
}
