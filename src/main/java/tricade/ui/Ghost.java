package tricade.ui;

import tricade.gfx.Bitmap;
import tricade.gfx.Palette;

/**
 * Draws a rival's paddle or ship: only a bright outline and every other row, so that all play shows
 * through it.
 */
public final class Ghost {
  private Ghost() {}

  public static void draw(Bitmap frame, Bitmap image, int centreX, int centreY) {
    Bitmap edge = new Bitmap(image.width, image.height);
    Bitmap lines = new Bitmap(image.width, image.height);
    for (int y = 0; y < image.height; y++) {
      for (int x = 0; x < image.width; x++) {
        if (image.at(x, y) != 0) {
          boolean inside =
              image.at(x - 1, y) != 0
                  && image.at(x + 1, y) != 0
                  && image.at(x, y - 1) != 0
                  && image.at(x, y + 1) != 0;
          if (!inside) {
            edge.plot(x, y, Palette.WHITE);
          } else if (y % 2 == 0) {
            lines.plot(x, y, Palette.WHITE);
          }
        }
      }
    }
    int left = centreX - image.width / 2;
    int top = centreY - image.height / 2;
    frame.stamp(lines, left, top, Palette.CYAN, 70);
    frame.stamp(edge, left, top, Palette.mix(Palette.CYAN, Palette.WHITE, 128), 170);
  }
}
