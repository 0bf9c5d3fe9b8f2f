package tricade.blaster.terrain;

import tricade.core.Rng;

/** Endless textures, from about -1 to 1, whose features are about one unit wide. */
enum Pattern {
  FLAT,
  ROUGH,
  RIPPLES,
  ROPES,
  CELLS,
  BUBBLES,
  COMB,
  PLATES;

  private static final int STRIDE = 1021;
  private static final int PERIOD = 1 << 16;

  /** Its end repeats its start, so that a point's neighbours can be read without wrapping. */
  private static final float[] RANDOM = new float[PERIOD + STRIDE + 1];

  static {
    Rng rng = new Rng(3);
    for (int i = 0; i < RANDOM.length; i++) {
      RANDOM[i] = i < PERIOD ? (float) rng.between(-1, 1) : RANDOM[i - PERIOD];
    }
  }

  double at(double x, double y) {
    return switch (this) {
      case FLAT -> 0;
      case ROUGH -> rough(x, y);
      case RIPPLES -> 1 - 3 * Math.abs(rough(x / 3, y));
      case ROPES -> ropes(x, y);
      case CELLS, BUBBLES -> cells(0.9 * x + 0.4 * y, 0.9 * y - 0.4 * x);
      case COMB -> comb(x + 0.5 * noise(x / 4, y / 4), y + 0.5 * noise(y / 4 + 9, x / 4));
      case PLATES -> plates(x, y);
    };
  }

  /** Smooth hills, of one size. */
  static double noise(double x, double y) {
    double left = Math.floor(x);
    double low = Math.floor(y);
    double across = ease(x - left);
    int corner = index(left, low);
    double near = mix(RANDOM[corner], RANDOM[corner + 1], across);
    double far = mix(RANDOM[corner + STRIDE], RANDOM[corner + STRIDE + 1], across);
    return mix(near, far, ease(y - low));
  }

  /** Rough ground with finer detail still, which makes its contours ragged. */
  static double hills(double x, double y) {
    return rough(x, y)
        + 0.08 * noise(11 * x - 6 * y, 11 * y + 6 * x)
        + 0.04 * noise(29 * x, 29 * y);
  }

  static double mix(double from, double to, double part) {
    return from + (to - from) * part;
  }

  /** Hills of three sizes, each turned so that no grid shows. */
  private static double rough(double x, double y) {
    return 0.65 * noise(0.9 * x + 0.4 * y, 0.9 * y - 0.4 * x)
        + 0.33 * noise(1.5 * x - 1.7 * y, 1.5 * y + 1.7 * x)
        + 0.15 * noise(5.1 * x + 1.2 * y, 5.1 * y - 1.2 * x);
  }

  /** Rounded cords that wind over and under each other. */
  private static double ropes(double x, double y) {
    double over = 4 * noise(0.9 * x + 0.3 * y, 0.6 * y - 0.3 * x);
    double under = 4 * noise(1.3 * x - 0.9 * y + 50, 1.1 * y + 0.9 * x);
    return Math.max(-1, Math.max(1 - 2 * over * over, 0.1 - under * under));
  }

  /** A dome around each of some scattered points, or flags with cracks between them. */
  private double cells(double x, double y) {
    double nearest = 9;
    double second = 9;
    for (int i = 0; i < 4; i++) {
      double row = Math.floor(y) + (i >> 1);
      double column = Math.floor(x - row / 2) + row / 2 + i % 2;
      double dx = column + 0.3 * hash(2 * column, row) - x;
      double dy = row + 0.3 * hash(2 * column + 99, row) - y;
      double distance = dx * dx + dy * dy;
      second = distance < nearest ? nearest : distance < second ? distance : second;
      nearest = distance < nearest ? distance : nearest;
    }
    return this == BUBBLES
        ? Math.max(-1, 1 - 5 * nearest)
        : Math.min(0.6 - nearest, 6 * (second - nearest) - 1);
  }

  /** Six-sided cells, some open and some capped. */
  private static double comb(double x, double y) {
    double row = Math.floor(y / 0.866);
    double out = 2;
    double fullness = 0;
    for (int i = 0; i < 2; i++, row++) {
      double centre = Math.rint(x - row / 2) + row / 2;
      double dx = Math.abs(x - centre);
      double distance = 2 * Math.max(dx, dx / 2 + 0.866 * Math.abs(y - row * 0.866));
      if (distance < out) {
        out = distance;
        fullness = hash(2 * centre, row) * 0.5 + noise(centre / 3, row / 3);
      }
    }
    double floor = fullness > 0.25 ? 1 - 1.7 * out * out : 0.4 * fullness - 0.6;
    return Math.max(floor, Math.min(0.7, 6 * out - 4.4));
  }

  /** Courses of panels, each halved a few times at random, with seams between them. */
  private static double plates(double x, double y) {
    double along = x + Math.floor(4 * hash(7, Math.floor(y))) / 4;
    double width = 1;
    double height = 1;
    double chance = hash(Math.floor(along), Math.floor(y));
    for (int cuts = 1; cuts < 5 && Math.abs(chance) > 0.1 * cuts; cuts++) {
      boolean upright = width > height || (width == height && chance > 0);
      width /= upright ? 2 : 1;
      height /= upright ? 1 : 2;
      chance = hash(Math.floor(along / width) + 999 * cuts, Math.floor(y / height));
    }
    double fromEdge =
        Math.min(along - Math.floor(along / width) * width, y - Math.floor(y / height) * height);
    return fromEdge < 0.01 ? -1 : 0.3 + 0.5 * hash(chance * 9999, 0);
  }

  private static double ease(double part) {
    return part * part * (3 - 2 * part);
  }

  /** The same random number whenever it is given the same whole numbers. */
  private static double hash(double x, double y) {
    return RANDOM[index(x, y)];
  }

  private static int index(double x, double y) {
    return (int) (long) (x + y * STRIDE) & (PERIOD - 1);
  }
}
