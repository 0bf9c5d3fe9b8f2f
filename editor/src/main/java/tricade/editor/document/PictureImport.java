package tricade.editor.document;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.level.Brick;
import tricade.level.Cell;
import tricade.level.Layout;
import tricade.store.Disk;

/** Turns a picture into bricks. */
public final class PictureImport {
  /** Leaves the ball some room below. */
  private static final int MAX_ROWS = 16;

  /** Larger pictures are subsampled while they are read, to save memory. */
  private static final int LONGEST_SIDE = 1024;

  private static final long MAX_PIXELS = 200_000_000;
  private static final int DARK = 70;
  private static final int SAMPLES = 6;

  private PictureImport() {}

  public static boolean isPicture(Path file) {
    return Disk.name(file).matches("(?i).*\\.(png|jpe?g|gif|bmp|tiff?)");
  }

  public static BufferedImage read(Path file) {
    try (InputStream bytes = Files.newInputStream(file);
        ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG, JPEG, GIF, BMP or TIFF picture");
      }
      ImageReader reader = readers.next();
      reader.setInput(in);
      if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
        throw new IOException("it is over the limit of 200 megapixels");
      }
      int period = 1 + Math.max(reader.getWidth(0), reader.getHeight(0)) / LONGEST_SIDE;
      ImageReadParam subsampling = reader.getDefaultReadParam();
      subsampling.setSourceSubsampling(period, period, 0, 0);
      return reader.read(0, subsampling);
    } catch (IOException e) {
      throw BadInput.cannot("read", file, e);
    } catch (RuntimeException e) {
      throw new BadInput("cannot read " + file + ": the picture is damaged");
    }
  }

  /**
   * Keeps the picture's proportions. Transparent or dark areas and a white background become empty
   * cells.
   */
  public static Layout fit(BufferedImage picture, int columns) {
    // A picture no larger than the grid is taken as one brick for each pixel.
    boolean pixelForBrick = picture.getWidth() <= columns && picture.getHeight() <= Layout.ROWS;
    double cellWidth =
        pixelForBrick
            ? 1
            : Math.max((double) picture.getWidth() / columns, 2.0 * picture.getHeight() / MAX_ROWS);
    double cellHeight = pixelForBrick ? 1 : cellWidth / 2;
    int usedColumns = Math.max(1, (int) Math.round(picture.getWidth() / cellWidth));
    int usedRows = Math.max(1, (int) Math.round(picture.getHeight() / cellHeight));
    int top = pixelForBrick ? 0 : 1;
    boolean whiteBackdrop =
        !pixelForBrick
            && IntStream.range(0, 4)
                .allMatch(
                    corner ->
                        nearest(
                                picture.getRGB(
                                    corner % 2 * (picture.getWidth() - 1),
                                    corner / 2 * (picture.getHeight() - 1)))
                            == Brick.WHITE);
    return Layout.of(
        columns,
        spot -> {
          int column = spot.column() - (columns - usedColumns) / 2;
          int row = spot.row() - top;
          Brick brick =
              column < 0 || column >= usedColumns || row < 0 || row >= usedRows
                  ? null
                  : mostCommonBrick(picture, column, usedColumns, row, usedRows);
          return new Cell(whiteBackdrop && brick == Brick.WHITE ? null : brick, null);
        });
  }

  /** The most common colour keeps edges crisp, where an average would invent new colours. */
  private static @Nullable Brick mostCommonBrick(
      BufferedImage picture, int column, int columns, int row, int rows) {
    Map<Brick, Integer> votes = new EnumMap<>(Brick.class);
    for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
      int across = sample % SAMPLES;
      int down = sample / SAMPLES;
      Brick brick =
          nearest(
              picture.getRGB(
                  (int) ((column + (across + 0.5) / SAMPLES) * picture.getWidth() / columns),
                  (int) ((row + (down + 0.5) / SAMPLES) * picture.getHeight() / rows)));
      if (brick != null) {
        votes.merge(brick, 1, Integer::sum);
      }
    }
    boolean mostlyEmpty =
        2 * votes.values().stream().mapToInt(Integer::intValue).sum() < SAMPLES * SAMPLES;
    return mostlyEmpty
        ? null
        : Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private static @Nullable Brick nearest(int argb) {
    Color colour = new Color(argb, true);
    if (colour.getAlpha() < 128
        || Math.max(colour.getRed(), Math.max(colour.getGreen(), colour.getBlue())) < DARK) {
      return null;
    }
    return Brick.PLAIN.stream()
        .min(Comparator.comparingDouble(brick -> difference(colour, new Color(brick.rgb()))))
        .orElseThrow();
  }

  /** Hue counts most, so that dark red is still red. */
  private static double difference(Color one, Color other) {
    float[] a = Color.RGBtoHSB(one.getRed(), one.getGreen(), one.getBlue(), null);
    float[] b = Color.RGBtoHSB(other.getRed(), other.getGreen(), other.getBlue(), null);
    double hue = Math.min(Math.abs(a[0] - b[0]), 1 - Math.abs(a[0] - b[0]));
    return 8 * hue * Math.min(a[1], b[1])
        + 1.5 * Math.abs(a[1] - b[1])
        + 0.5 * Math.abs(a[2] - b[2]);
  }
}
