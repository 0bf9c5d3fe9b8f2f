package tricade.editor.bricks.picture;

import static tricade.language.Messages.msgc;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntPredicate;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.gfx.PlainBackdrop;
import tricade.language.Labelled;
import tricade.language.Message;
import tricade.store.Disk;

/** Turns a picture into bricks. */
public final class PictureImport {
  /** Leaves the ball some room below. */
  private static final int USUAL_ROWS = 16;

  static final int USUAL_THRESHOLD = 70;

  /** A backdrop whose very colour is known needs room only for noise. */
  private static final int PLAIN_THRESHOLD = 40;

  /** What stays empty, besides all that is transparent. */
  public enum Backdrop implements Labelled {
    /** The colour along the picture's edges, whatever it is. */
    PLAIN(msgc("backdrop", "Plain")),
    DARK(msgc("backdrop", "Dark")),
    WHITE(msgc("backdrop", "White")),
    NONE(msgc("backdrop", "None"));

    private final Message label;

    Backdrop(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /**
   * How a picture is fitted.
   *
   * @param crop the part of it that is used
   * @param rows the most that it may take
   * @param threshold how far, of 255, a colour may be from the backdrop's and still count as it
   */
  public record Options(Rectangle crop, int columns, int rows, Backdrop backdrop, int threshold) {
    /** The whole picture, with the backdrop that its edges show. */
    public static Options usual(BufferedImage picture, int columns) {
      Rectangle all = new Rectangle(picture.getWidth(), picture.getHeight());
      Backdrop backdrop = usualBackdrop(picture, isPixelArt(all, columns));
      return new Options(
          all,
          columns,
          USUAL_ROWS,
          backdrop,
          backdrop == Backdrop.PLAIN ? PLAIN_THRESHOLD : USUAL_THRESHOLD);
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
    PictureCells cells = new PictureCells(picture, options, usedColumns, usedRows);
    return Layout.of(
        columns,
        spot ->
            new Cell(
                cells.at(spot.column() - (columns - usedColumns) / 2, spot.row() - top), null));
  }

  private static Backdrop usualBackdrop(BufferedImage picture, boolean pixelArt) {
    int width = picture.getWidth();
    int[] pixels = picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width);
    int[] corners = {
      pixels[0], pixels[width - 1], pixels[pixels.length - width], pixels[pixels.length - 1]
    };
    PlainBackdrop edges = new PlainBackdrop(picture);
    if (Arrays.stream(corners).allMatch(Colours::isClear) || edges.isMadeOf(Colours::isClear)) {
      return Backdrop.NONE;
    }
    IntPredicate plain = Colours.near(edges.colour(), PLAIN_THRESHOLD);
    long covered = Arrays.stream(pixels).filter(plain).count();
    // In pixel art, a thin border of one colour is a frame of bricks.
    if (edges.isMadeOf(plain)
        && covered < pixels.length
        && (!pixelArt || 2 * covered > pixels.length)) {
      return Backdrop.PLAIN;
    }
    return !pixelArt
            && Arrays.stream(corners).allMatch(Colours.near(Color.WHITE.getRGB(), USUAL_THRESHOLD))
        ? Backdrop.WHITE
        : Backdrop.DARK;
  }

  /** A picture no larger than the grid is taken as one brick for each pixel. */
  private static boolean isPixelArt(Rectangle picture, int columns) {
    return picture.width <= columns && picture.height <= Layout.ROWS;
  }
}
