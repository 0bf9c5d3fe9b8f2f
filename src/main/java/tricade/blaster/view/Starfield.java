package tricade.blaster.view;

import tricade.core.Rng;
import tricade.gfx.Frame;
import tricade.gfx.Palette;

/** The nebula, a planet and three layers of stars, each scrolling at its own rate. */
final class Starfield {
  private static final int[] STAR_COLOURS = {Palette.STEEL, Palette.GREY, Palette.SKY};
  private static final int WARP_TICKS = 100;

  private double scrolled;
  private int warp;

  Starfield(int age) {
    scrolled = age;
  }

  /** The stars streak for a moment, between levels. */
  void warp() {
    warp = WARP_TICKS;
  }

  void tick() {
    warp = Math.max(0, warp - 1);
    scrolled += rush();
  }

  void draw(Frame frame, int level) {
    int scene = scene(level);
    drawSky(frame, scene);
    frame.drawCentred(
        BlasterArt.SHEET.still("planet." + scene),
        scene == 2 ? 130 : 520,
        (int) (scrolled / 4 + 170) % (Frame.HEIGHT + 200) - 50);
  }

  void drawSky(Frame frame, int scene) {
    frame.tile(Nebula.of(scene), Frame.ALL, 0, (int) (scrolled / 6));
    Rng sky = new Rng(5);
    for (int layer = 0; layer < STAR_COLOURS.length; layer++) {
      for (int i = 0; i < 60 - 22 * layer; i++) {
        int x = sky.below(Frame.WIDTH);
        int y =
            (int)
                ((sky.below(Frame.HEIGHT) + scrolled * (0.4 + 0.5 * layer * layer)) % Frame.HEIGHT);
        frame.fill(x, y, 1, Math.max(1, (int) (rush() * (0.5 + layer))), STAR_COLOURS[layer]);
      }
    }
  }

  static int scene(int level) {
    return (level - 1) % 3 + 1;
  }

  private double rush() {
    return 1 + 7 * Math.sin(Math.PI * warp / WARP_TICKS);
  }
}
