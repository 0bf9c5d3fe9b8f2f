package tricade.gfx;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import tricade.core.Numbers;

/** Premultiplied ARGB pixels and the ways to draw on them. Everything is clipped. */
public class Bitmap {
  public final int width;
  public final int height;
  public final int[] pixels;

  public Bitmap(int width, int height) {
    this.width = width;
    this.height = height;
    pixels = new int[width * height];
  }

  /** Transparent outside the bitmap. */
  public int at(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height ? pixels[y * width + x] : 0;
  }

  public void plot(int x, int y, int colour) {
    if (x >= 0 && x < width && y >= 0 && y < height) {
      pixels[y * width + x] = colour;
    }
  }

  public void clear(int colour) {
    Arrays.fill(pixels, colour);
  }

  public void fill(int x, int y, int boxWidth, int boxHeight, int colour) {
    int left = Numbers.clamp(x, 0, width);
    int right = Numbers.clamp(x + boxWidth, left, width);
    for (int row = Math.max(0, y); row < Math.min(height, y + boxHeight); row++) {
      Arrays.fill(pixels, row * width + left, row * width + right, colour);
    }
  }

  public void fill(Box box, int colour) {
    fill(box.x(), box.y(), box.width(), box.height(), colour);
  }

  /** Covers a box with a see-through colour; the opacity is in 256ths. */
  public void fillTranslucent(Box box, int colour, int opacity) {
    int premultiplied = Palette.scale(colour, opacity);
    for (int y = Math.max(0, box.y()); y < Math.min(height, box.bottom()); y++) {
      for (int i = y * width + Math.max(0, box.x()), end = y * width + Math.min(width, box.right());
          i < end;
          i++) {
        pixels[i] = Palette.over(premultiplied, pixels[i]);
      }
    }
  }

  /** A one-pixel border with its corners left off. */
  public void border(Box box, int colour) {
    fill(box.x() + 1, box.y(), box.width() - 2, 1, colour);
    fill(box.x() + 1, box.bottom() - 1, box.width() - 2, 1, colour);
    fill(box.x(), box.y() + 1, 1, box.height() - 2, colour);
    fill(box.right() - 1, box.y() + 1, 1, box.height() - 2, colour);
  }

  public void line(int fromX, int fromY, int toX, int toY, int colour) {
    int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    for (int i = 0; i <= steps; i++) {
      plot(
          fromX + Math.round((toX - fromX) * i / (float) steps),
          fromY + Math.round((toY - fromY) * i / (float) steps),
          colour);
    }
  }

  public void ring(int x, int y, int radius, int colour) {
    for (int along = 0; along <= radius * 0.71 + 0.5; along++) {
      int out = (int) Math.round(Math.sqrt(Math.max(0, radius * radius - along * along)));
      for (int quadrant = 0; quadrant < 4; quadrant++) {
        int signX = quadrant % 2 * 2 - 1;
        int signY = quadrant / 2 * 2 - 1;
        plot(x + signX * along, y + signY * out, colour);
        plot(x + signX * out, y + signY * along, colour);
      }
    }
  }

  public void draw(Bitmap image, int x, int y) {
    int left = Math.max(0, x);
    int right = Math.min(width, x + image.width);
    for (int row = Math.max(0, y); row < Math.min(height, y + image.height); row++) {
      int from = (row - y) * image.width - x;
      for (int column = left; column < right; column++) {
        int colour = image.pixels[from + column];
        if (colour != 0) {
          pixels[row * width + column] = colour;
        }
      }
    }
  }

  public void drawCentred(Bitmap image, int x, int y) {
    draw(image, x - image.width / 2, y - image.height / 2);
  }

  /** Draws the image's silhouette in one colour, at an opacity in 256ths. */
  public void stamp(Bitmap image, int x, int y, int colour, int opacity) {
    int premultiplied = Palette.scale(colour, opacity);
    int left = Math.max(0, x);
    int right = Math.min(width, x + image.width);
    for (int row = Math.max(0, y); row < Math.min(height, y + image.height); row++) {
      int from = (row - y) * image.width - x;
      for (int column = left; column < right; column++) {
        if (image.pixels[from + column] != 0) {
          pixels[row * width + column] = Palette.over(premultiplied, pixels[row * width + column]);
        }
      }
    }
  }

  /** Fills a box with an opaque tile, shifted by so many pixels right and down. */
  public void tile(Bitmap tile, Box box, int shiftX, int shiftY) {
    int right = Math.min(width, box.right());
    for (int y = Math.max(0, box.y()); y < Math.min(height, box.bottom()); y++) {
      int row = Math.floorMod(y - box.y() - shiftY, tile.height) * tile.width;
      int x = Math.max(0, box.x());
      while (x < right) {
        int column = Math.floorMod(x - box.x() - shiftX, tile.width);
        int run = Math.min(tile.width - column, right - x);
        System.arraycopy(tile.pixels, row + column, pixels, y * width + x, run);
        x += run;
      }
    }
  }

  /** Replaces the same box of this bitmap with that of another of the same size. */
  public void copy(Bitmap source, Box box) {
    for (int y = box.y(); y < box.bottom(); y++) {
      System.arraycopy(
          source.pixels, y * width + box.x(), pixels, y * width + box.x(), box.width());
    }
  }

  /** Fills a box with a half-size copy of the bottom part of the source around {@code centreX}. */
  public void drawHalved(Bitmap source, int centreX, Box box) {
    int left = Numbers.clamp(centreX - box.width(), 0, source.width - 2 * box.width());
    int[] from = source.pixels;
    for (int y = 0; y < box.height(); y++) {
      int i = (source.height - 2 * box.height() + 2 * y) * source.width + left;
      for (int x = 0; x < box.width(); x++, i += 2) {
        pixels[(box.y() + y) * width + box.x() + x] =
            Palette.opaque(
                quarter(from[i])
                    + quarter(from[i + 1])
                    + quarter(from[i + source.width])
                    + quarter(from[i + source.width + 1]));
      }
    }
  }

  /** Fills a box with the source around that column, reduced until its whole height fits. */
  public void drawReduced(Bitmap source, int centreX, Box box) {
    double scale = (double) source.height / box.height();
    double shown = scale * box.width();
    double left =
        Numbers.clamp(
            centreX - shown / 2,
            Math.min(0, (source.width - shown) / 2),
            Math.max(0, source.width - shown));
    for (int y = 0; y < box.height(); y++) {
      for (int x = 0; x < box.width(); x++) {
        int sum = 0;
        for (int sample = 0; sample < 4; sample++) {
          sum +=
              quarter(
                  source.at(
                      (int) (left + scale * (x + 0.25 + 0.5 * (sample & 1))),
                      (int) (scale * (y + 0.25 + 0.5 * (sample >> 1)))));
        }
        plot(box.x() + x, box.y() + y, Palette.opaque(sum));
      }
    }
  }

  /** With rows and columns changed over, which leaves light from the upper left where it is. */
  public Bitmap transposed() {
    Bitmap turned = new Bitmap(height, width);
    Arrays.setAll(turned.pixels, i -> at(i / height, i % height));
    return turned;
  }

  public Bitmap doubled() {
    Bitmap large = new Bitmap(2 * width, 2 * height);
    Arrays.setAll(large.pixels, i -> at(i % large.width / 2, i / large.width / 2));
    return large;
  }

  /** Each pixel is the mean of four, transparency included. */
  public Bitmap halved() {
    Bitmap small = new Bitmap(width / 2, height / 2);
    Arrays.setAll(
        small.pixels,
        i -> {
          int x = i % small.width * 2;
          int y = i / small.width * 2;
          return Palette.mix(
              Palette.mix(at(x, y), at(x + 1, y), 128),
              Palette.mix(at(x, y + 1), at(x + 1, y + 1), 128),
              128);
        });
    return small;
  }

  public Bitmap mirrored() {
    Bitmap copy = new Bitmap(width, height);
    Arrays.setAll(copy.pixels, i -> pixels[i - i % width + width - 1 - i % width]);
    return copy;
  }

  /** A copy in which each pixel that is not transparent has been changed. */
  public Bitmap recoloured(IntUnaryOperator change) {
    Bitmap copy = new Bitmap(width, height);
    Arrays.setAll(copy.pixels, i -> pixels[i] == 0 ? 0 : change.applyAsInt(pixels[i]));
    return copy;
  }

  /** A copy for Swing or a file, each pixel a square of that size. */
  public BufferedImage toImage(int scale) {
    BufferedImage image =
        new BufferedImage(width * scale, height * scale, BufferedImage.TYPE_INT_ARGB);
    int[] row = new int[width * scale];
    for (int y = 0; y < height * scale; y++) {
      int start = y / scale * width;
      Arrays.setAll(row, x -> pixels[start + x / scale]);
      image.getRaster().setDataElements(0, y, row.length, 1, row);
    }
    return image;
  }

  /**
   * {@link PixelFont} has written that text here, from that top left corner, at once or twice its
   * size. A subclass can follow what a picture says.
   */
  protected void lettered(String text, int x, int y, int scale) {}

  private static int quarter(int colour) {
    return colour >> 2 & 0x3F3F3F;
  }

  /** A copy in which each colour of the table's top row has become the one beneath it. */
  public Bitmap swapped(Bitmap table) {
    return recoloured(
        colour -> {
          for (int x = 0; x < table.width; x++) {
            if (table.at(x, 0) == colour) {
              return table.at(x, 1);
            }
          }
          return colour;
        });
  }
}
