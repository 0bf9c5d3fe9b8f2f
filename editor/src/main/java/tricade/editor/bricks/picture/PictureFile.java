package tricade.editor.bricks.picture;

import static tricade.language.Messages.msg;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.gif.GifHeaderDirectory;
import com.drew.metadata.gif.GifImageDirectory;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import tricade.core.BadInput;

/** Reads a picture as a viewer shows it: upright, whole, and with its greys as they were saved. */
public final class PictureFile {
  /** Larger pictures are subsampled while they are read, to save memory. */
  private static final int LONGEST_SIDE = 1024;

  private static final long MAX_PIXELS = 200_000_000;

  private PictureFile() {}

  public static BufferedImage read(Path file) {
    try (InputStream bytes = Files.newInputStream(file);
        ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
      if (!readers.hasNext()) {
        throw new BadInput(
            msg("cannot read %s: it is not a PNG, JPEG, GIF, BMP or TIFF picture", file));
      }
      ImageReader reader = readers.next();
      reader.setInput(in, true);
      Metadata metadata = ImageMetadataReader.readMetadata(file.toFile());
      // A GIF's frame may be only a part of its picture.
      Point corner =
          new Point(
              tag(metadata, GifImageDirectory.class, GifImageDirectory.TAG_LEFT),
              tag(metadata, GifImageDirectory.class, GifImageDirectory.TAG_TOP));
      int width =
          Math.max(
              corner.x + reader.getWidth(0),
              tag(metadata, GifHeaderDirectory.class, GifHeaderDirectory.TAG_IMAGE_WIDTH));
      int height =
          Math.max(
              corner.y + reader.getHeight(0),
              tag(metadata, GifHeaderDirectory.class, GifHeaderDirectory.TAG_IMAGE_HEIGHT));
      if ((long) width * height > MAX_PIXELS) {
        throw new BadInput(msg("cannot read %s: it is over the limit of 200 megapixels", file));
      }
      int period = 1 + Math.max(width, height) / LONGEST_SIDE;
      ImageReadParam subsampling = reader.getDefaultReadParam();
      subsampling.setSourceSubsampling(period, period, 0, 0);
      return upright(
          reader.read(0, subsampling),
          new Rectangle(
              corner.x / period,
              corner.y / period,
              (width + period - 1) / period,
              (height + period - 1) / period),
          tag(metadata, ExifIFD0Directory.class, ExifIFD0Directory.TAG_ORIENTATION));
    } catch (IOException e) {
      throw BadInput.cannotRead(file, e);
    } catch (ImageProcessingException | RuntimeException e) {
      throw e instanceof BadInput refusal
          ? refusal
          : new BadInput(msg("cannot read %s: the picture is damaged", file));
    }
  }

  private static int tag(Metadata metadata, Class<? extends Directory> kind, int tag) {
    Directory directory = metadata.getFirstDirectoryOfType(kind);
    return directory == null ? 0 : Objects.requireNonNullElse(directory.getInteger(tag), 0);
  }

  /**
   * The rectangle has the frame's corner and the whole picture's size. The orientation is Exif's, 1
   * to 8.
   */
  private static BufferedImage upright(BufferedImage frame, Rectangle place, int orientation) {
    boolean swapsAxes = orientation >= 5;
    boolean flipsAcross = Set.of(2, 3, 7, 8).contains(orientation);
    boolean flipsDown = Set.of(3, 4, 6, 7).contains(orientation);
    BufferedImage picture =
        new BufferedImage(
            swapsAxes ? place.height : place.width,
            swapsAxes ? place.width : place.height,
            BufferedImage.TYPE_INT_ARGB);
    for (int y = 0; y < frame.getHeight(); y++) {
      for (int x = 0; x < frame.getWidth(); x++) {
        int across = flipsAcross ? place.width - 1 - place.x - x : place.x + x;
        int down = flipsDown ? place.height - 1 - place.y - y : place.y + y;
        picture.setRGB(swapsAxes ? down : across, swapsAxes ? across : down, colour(frame, x, y));
      }
    }
    return picture;
  }

  /** Java takes the values of a grey picture for linear light, and would brighten them. */
  private static int colour(BufferedImage frame, int x, int y) {
    int argb = frame.getRGB(x, y);
    if (frame.getColorModel() instanceof ComponentColorModel model
        && model.getColorSpace().getType() == ColorSpace.TYPE_GRAY) {
      int grey =
          (int)
              (frame.getRaster().getSample(x, y, 0)
                  * 255L
                  / ((1L << model.getComponentSize(0)) - 1));
      return (argb & 0xFF000000) | (grey * 0x010101);
    }
    return argb;
  }
}
