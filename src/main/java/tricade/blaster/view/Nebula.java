package tricade.blaster.view;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.SimplexNoise;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;

/** Clouds as wide as the screen and twice as tall, dim and cool so that every bullet stands out. */
final class Nebula {
  private static final int HEIGHT = 2 * Frame.HEIGHT;

  /** The noise is sampled this many art pixels apart, and blended between. */
  private static final int CELL = 4;

  private static final List<String> SHADES = List.of("001aA", "001hi", "001d2");
  private static final int[] DITHER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  private static final Map<Integer, Bitmap> PAINTED = new ConcurrentHashMap<>();

  private Nebula() {}

  /** The scene is 1, 2 or 3. The bottom joins the top. */
  static Bitmap of(int scene) {
    return PAINTED.computeIfAbsent(scene, Nebula::paint);
  }

  private static Bitmap paint(int scene) {
    int columns = Frame.WIDTH / CELL + 1;
    float[] density = new float[columns * (HEIGHT / CELL + 1)];
    for (int i = 0; i < density.length; i++) {
      int row = i / columns;
      density[i] = density(i % columns * CELL, row * CELL, scene);
    }
    int[] shades = SHADES.get(scene - 1).chars().map(symbol -> Palette.of((char) symbol)).toArray();
    Bitmap clouds = new Bitmap(Frame.WIDTH, HEIGHT);
    for (int y = 0; y < HEIGHT; y++) {
      for (int x = 0; x < Frame.WIDTH; x++) {
        int at = y / CELL * columns + x / CELL;
        float across = (float) (x % CELL) / CELL;
        float upper = density[at] + (density[at + 1] - density[at]) * across;
        float lower =
            density[at + columns] + (density[at + columns + 1] - density[at + columns]) * across;
        float level =
            (upper + (lower - upper) * (y % CELL) / CELL) * 16 + DITHER[y % 4 * 4 + x % 4];
        clouds.pixels[y * Frame.WIDTH + x] =
            shades[Numbers.clamp((int) level / 16, 0, shades.length - 1)];
      }
    }
    return clouds;
  }

  /** Sampled round a cylinder, so that there is no seam. */
  private static float density(int x, int y, int scene) {
    double angle = 2 * Math.PI * y / HEIGHT;
    float sum = 1.5f;
    for (int octave = 1; octave <= 8; octave *= 2) {
      sum +=
          1.7f
              / octave
              * SimplexNoise.noise(
                  x * octave / 260f + 17 * scene,
                  (float) Math.sin(angle) * 0.45f * octave,
                  (float) Math.cos(angle) * 0.45f * octave);
    }
    return sum;
  }
}
