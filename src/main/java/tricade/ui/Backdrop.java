package tricade.ui;

import tricade.core.Rng;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Palette;

/** The night sky, mountains and rolling grid behind the menus. */
public final class Backdrop {
  private static final int HORIZON = 292;
  private static final int STARS = 110;
  private static final int GRID_LINES = 7;

  private final Bitmap still = paintStill();
  private int age;

  public void tick() {
    age++;
  }

  public void draw(Frame frame) {
    frame.copy(still, Frame.ALL);
    Rng sky = new Rng(1987);
    for (int i = 0; i < STARS; i++) {
      int x = sky.below(Frame.WIDTH);
      int y = sky.below(HORIZON - 60);
      int phase = (age + sky.below(240)) % 240;
      frame.plot(x, y, phase < 30 ? Palette.WHITE : i % 3 == 0 ? Palette.GREY : Palette.STEEL);
      if (i % 9 == 0 && phase > 8 && phase < 22) {
        frame.ring(x, y, 1, Palette.SKY);
      }
    }
    for (int i = 0; i < GRID_LINES; i++) {
      double nearness = (i + age % 60 / 60.0) / GRID_LINES;
      int y = HORIZON + (int) (Math.pow(nearness, 2.4) * (Frame.HEIGHT - HORIZON));
      frame.fill(0, y, Frame.WIDTH, 1, Palette.VIOLET);
    }
  }

  private static Bitmap paintStill() {
    Bitmap picture = new Bitmap(Frame.WIDTH, Frame.HEIGHT);
    picture.clear(Palette.NIGHT);
    int[] bands = {Palette.NIGHT, Palette.DUSK, Palette.PLUM, Palette.VIOLET};
    int[] dither = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (int y = 0; y < HORIZON; y++) {
      int level = (int) (Math.pow((double) y / HORIZON, 3) * 16 * (bands.length - 1));
      int start = y * Frame.WIDTH;
      for (int x = 0; x < 4; x++) {
        picture.pixels[start + x] = bands[(level + dither[y % 4 * 4 + x]) / 16];
      }
      // Copying is quick even before the JIT has seen it.
      for (int done = 4; done < Frame.WIDTH; done *= 2) {
        System.arraycopy(
            picture.pixels,
            start,
            picture.pixels,
            start + done,
            Math.min(done, Frame.WIDTH - done));
      }
    }
    Bitmap skyline = Widgets.SPRITES.still("skyline");
    picture.draw(skyline, 0, HORIZON - skyline.height);
    for (int i = -20; i <= 20; i++) {
      picture.line(
          Frame.WIDTH / 2 + i * 16,
          HORIZON,
          Frame.WIDTH / 2 + i * 84,
          Frame.HEIGHT,
          Palette.VIOLET);
    }
    picture.fill(0, HORIZON, Frame.WIDTH, 1, Palette.MAGENTA);
    return picture;
  }
}
