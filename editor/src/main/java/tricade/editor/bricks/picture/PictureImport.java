package tricade.editor.bricks.picture;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.store.Disk;

/** Turns a picture into bricks. */
public final class PictureImport {
  /** Leaves the ball some room below. */
  private static final int USUAL_ROWS = 16;

  private static final int USUAL_THRESHOLD = 70;
  private static final int SAMPLES = 6;
  private static final int GREY_SPREAD = 24;
  private static final int LIGHT_GREY = 166;

  /** What stays empty, besides all that is transparent. */
  public enum Backdrop {
    DARK,
    WHITE,
    NONE
  }

  /**
   * How a picture is fitted.
   *
   * @param crop the part of it that is used
   * @param rows the most that it may take
   * @param threshold how far, of 255, a colour may be from the backdrop's and still count as it
   */
  public record Options(Rectangle crop, int columns, int rows, Backdrop backdrop, int threshold) {
    /** The whole picture, with the backdrop that its corners show. */
    public static Options usual(BufferedImage picture, int columns) {
      Rectangle all = new Rectangle(picture.getWidth(), picture.getHeight());
      List<Color> corners =
          IntStream.range(0, 4)
              .mapToObj(
                  corner ->
                      new Color(
                          picture.getRGB(
                              corner % 2 * (all.width - 1), corner / 2 * (all.height - 1)),
                          true))
              .toList();
      Backdrop backdrop =
          corners.stream().allMatch(colour -> colour.getAlpha() < 128)
              ? Backdrop.NONE
              : !isPixelArt(all, columns)
                      && corners.stream()
                          .allMatch(colour -> isBackdrop(colour, Backdrop.WHITE, USUAL_THRESHOLD))
                  ? Backdrop.WHITE
                  : Backdrop.DARK;
      return new Options(all, columns, USUAL_ROWS, backdrop, USUAL_THRESHOLD);
    }
  }

  private PictureImport() {}

  public static boolean isPicture(Path file) {
    return Disk.name(file).matches("(?i).*\\.(png|jpe?g|gif|bmp|tiff?)");
  }

  /** Keeps the picture's proportions. */
  public static Layout fit(BufferedImage picture, Options options) {
    Rectangle crop = options.crop();
    int columns = options.columns();
    boolean pixelForBrick = isPixelArt(crop, columns);
    double cellWidth =
        pixelForBrick
            ? 1
            : Math.max((double) crop.width / columns, 2.0 * crop.height / options.rows());
    int usedColumns = Math.max(1, (int) Math.round(crop.width / cellWidth));
    int usedRows = Math.max(1, (int) Math.round(crop.height / (pixelForBrick ? 1 : cellWidth / 2)));
    int top = pixelForBrick || usedRows == Layout.ROWS ? 0 : 1;
    return Layout.of(
        columns,
        spot -> {
          int column = spot.column() - (columns - usedColumns) / 2;
          int row = spot.row() - top;
          if (column < 0 || column >= usedColumns || row < 0 || row >= usedRows) {
            return Cell.EMPTY;
          }
          List<Color> samples =
              IntStream.range(0, SAMPLES * SAMPLES)
                  .mapToObj(
                      sample -> {
                        int down = sample / SAMPLES;
                        return new Color(
                            picture.getRGB(
                                crop.x
                                    + (int)
                                        ((column + (sample % SAMPLES + 0.5) / SAMPLES)
                                            * crop.width
                                            / usedColumns),
                                crop.y
                                    + (int)
                                        ((row + (down + 0.5) / SAMPLES) * crop.height / usedRows)),
                            true);
                      })
                  .filter(colour -> !isBackdrop(colour, options.backdrop(), options.threshold()))
                  .toList();
          return 2 * samples.size() < SAMPLES * SAMPLES
              ? Cell.EMPTY
              : new Cell(mostCommonBrick(samples), null);
        });
  }

  /** A picture no larger than the grid is taken as one brick for each pixel. */
  private static boolean isPixelArt(Rectangle picture, int columns) {
    return picture.width <= columns && picture.height <= Layout.ROWS;
  }

  private static boolean isBackdrop(Color colour, Backdrop backdrop, int threshold) {
    return colour.getAlpha() < 128
        || switch (backdrop) {
          case DARK ->
              Math.max(colour.getRed(), Math.max(colour.getGreen(), colour.getBlue())) < threshold;
          case WHITE ->
              Math.min(colour.getRed(), Math.min(colour.getGreen(), colour.getBlue()))
                  > 255 - threshold;
          case NONE -> false;
        };
  }

  /** The most common colour keeps edges crisp, where an average would invent new colours. */
  private static Brick mostCommonBrick(List<Color> samples) {
    Map<Brick, Integer> votes = new EnumMap<>(Brick.class);
    samples.forEach(colour -> votes.merge(nearest(colour), 1, Integer::sum));
    return Collections.max(votes.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  /** A grey has no hue to go by, only its brightness. */
  private static Brick nearest(Color colour) {
    int most = Math.max(colour.getRed(), Math.max(colour.getGreen(), colour.getBlue()));
    if (most - Math.min(colour.getRed(), Math.min(colour.getGreen(), colour.getBlue()))
        < GREY_SPREAD) {
      return most < LIGHT_GREY ? Brick.SLATE : Brick.WHITE;
    }
    return Collections.min(
        Brick.PLAIN,
        Comparator.comparingDouble(brick -> difference(colour, new Color(brick.rgb()))));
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
