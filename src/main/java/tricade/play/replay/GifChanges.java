package tricade.play.replay;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import tricade.gfx.Box;

/** Turns each picture into a patch of what differs from the picture before. */
final class GifChanges {
  /** A part of a picture and its place. Its colour 0 is transparent. */
  record Patch(BufferedImage image, int x, int y) {}

  private static final int MOST_COLOURS = 256;

  private final int width;
  private final int height;

  /** What a viewer shows by now. At first no colour, so that the first patch is whole. */
  private final int[] shown;

  GifChanges(GifQuality quality) {
    width = quality.width();
    height = quality.height();
    shown = new int[width * height];
    Arrays.fill(shown, -1);
  }

  Patch next(int[] pixels, GifPalette palette) {
    byte[] numbers = palette.numbers(pixels);
    int left = width;
    int right = 0;
    int top = height;
    int bottom = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0, end; x < width; x = end) {
        end = endOfRun(numbers, x, y);
        if (keepIfChanged(numbers, y * width + x, y * width + end, palette)) {
          left = Math.min(left, x);
          right = Math.max(right, end);
          top = Math.min(top, y);
          bottom = y + 1;
        }
      }
    }
    // A picture without any change still needs a pixel, to take its time.
    Box box = bottom == 0 ? new Box(0, 0, 1, 1) : new Box(left, top, right - left, bottom - top);
    return new Patch(crop(numbers, box, palette), box.x(), box.y());
  }

  private int endOfRun(byte[] numbers, int x, int y) {
    int end = x + 1;
    while (end < width && numbers[y * width + end] == numbers[y * width + x]) {
      end++;
    }
    return end;
  }

  /** A run of one colour is kept or made transparent as a whole: holes in it would pack worse. */
  private boolean keepIfChanged(byte[] numbers, int from, int to, GifPalette palette) {
    int colour = palette.colour(numbers[from]);
    for (int i = from; i < to; i++) {
      if (shown[i] != colour) {
        Arrays.fill(shown, i, to, colour);
        return true;
      }
    }
    Arrays.fill(numbers, from, to, (byte) 0);
    return false;
  }

  /** With only the colours that it uses, since each patch carries its own table. */
  private BufferedImage crop(byte[] numbers, Box box, GifPalette palette) {
    int[] table = new int[MOST_COLOURS];
    byte[] places = new byte[MOST_COLOURS];
    int used = 1;
    byte[] cropped = new byte[box.width() * box.height()];
    for (int y = 0; y < box.height(); y++) {
      for (int x = 0; x < box.width(); x++) {
        byte number = numbers[(box.y() + y) * width + box.x() + x];
        int index = Byte.toUnsignedInt(number);
        if (index != 0 && places[index] == 0) {
          places[index] = (byte) used;
          table[used++] = palette.colour(number);
        }
        cropped[y * box.width() + x] = places[index];
      }
    }
    BufferedImage image =
        new BufferedImage(
            box.width(),
            box.height(),
            BufferedImage.TYPE_BYTE_INDEXED,
            new IndexColorModel(8, Math.max(2, used), table, 0, false, 0, DataBuffer.TYPE_BYTE));
    image.getRaster().setDataElements(0, 0, box.width(), box.height(), cropped);
    return image;
  }
}
