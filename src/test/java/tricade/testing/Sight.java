package tricade.testing;

import java.util.Arrays;
import java.util.stream.IntStream;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;

/**
 * Finds a picture on a screen. Comparing whole screens is no substitute, since thumbnails and
 * previews come in whenever a background thread has them ready.
 */
public final class Sight {
  private Sight() {}

  public static boolean shows(Bitmap screen, Bitmap picture) {
    return shows(screen, new Box(0, 0, screen.width, screen.height), picture);
  }

  /** Whatever lies behind the picture's transparent pixels does not count. */
  public static boolean shows(Bitmap screen, Box area, Bitmap picture) {
    int[] drawn =
        IntStream.range(0, picture.pixels.length).filter(i -> picture.pixels[i] != 0).toArray();
    int[] offsets =
        Arrays.stream(drawn)
            .map(i -> i / picture.width * screen.width + i % picture.width)
            .toArray();
    for (int y = area.y(); y <= area.bottom() - picture.height; y++) {
      for (int x = area.x(); x <= area.right() - picture.width; x++) {
        int matched = 0;
        while (matched < drawn.length
            && screen.pixels[y * screen.width + x + offsets[matched]]
                == picture.pixels[drawn[matched]]) {
          matched++;
        }
        if (matched == drawn.length) {
          return true;
        }
      }
    }
    return false;
  }
}
