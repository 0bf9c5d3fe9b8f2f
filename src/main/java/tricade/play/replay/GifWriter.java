package tricade.play.replay;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import tricade.core.Ticks;

/** Turns patches into the bytes of a looping GIF, which may end after any of them. */
final class GifWriter implements Closeable {
  /** The length of what {@link #end} gives. */
  static final int END_BYTES = 1;

  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes);
  private final int ticksAPicture;
  private long ticks;

  GifWriter(GifQuality quality) throws IOException {
    ticksAPicture = quality.ticksAPicture();
    writer.setOutput(stream);
    writer.prepareWriteSequence(null);
  }

  /** The first patch must be whole: it gives the GIF its size. */
  byte[] next(GifChanges.Patch patch) throws IOException {
    writer.writeToSequence(new IIOImage(patch.image(), null, metadata(patch)), null);
    ticks += ticksAPicture;
    return written();
  }

  byte[] end() throws IOException {
    writer.endWriteSequence();
    return written();
  }

  @Override
  public void close() throws IOException {
    writer.dispose();
    stream.close();
  }

  private byte[] written() throws IOException {
    stream.flush();
    byte[] written = bytes.toByteArray();
    bytes.reset();
    return written;
  }

  private IIOMetadata metadata(GifChanges.Patch patch) throws IOException {
    BufferedImage image = patch.image();
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    // A GIF counts in hundredths of a second, so delays take turns to keep the game's pace.
    long delay = hundredths(ticks + ticksAPicture) - hundredths(ticks);
    root.appendChild(
        node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod", "doNotDispose",
                "userInputFlag", "FALSE",
                "transparentColorFlag", ticks == 0 ? "FALSE" : "TRUE",
                "transparentColorIndex", "0",
                "delayTime", Long.toString(delay))));
    if (ticks == 0) {
      IIOMetadataNode loop =
          node(
              "ApplicationExtension",
              Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
      loop.setUserObject(new byte[] {1, 0, 0});
      root.appendChild(node("ApplicationExtensions", Map.of())).appendChild(loop);
    }
    root.appendChild(
        node(
            "ImageDescriptor",
            Map.of(
                "imageLeftPosition", Integer.toString(patch.x()),
                "imageTopPosition", Integer.toString(patch.y()),
                "imageWidth", Integer.toString(image.getWidth()),
                "imageHeight", Integer.toString(image.getHeight()),
                "interlaceFlag", "FALSE")));
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    metadata.mergeTree(FORMAT, root);
    return metadata;
  }

  private static long hundredths(long ticks) {
    return 100 * ticks / Ticks.PER_SECOND;
  }

  private static IIOMetadataNode node(String name, Map<String, String> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach(node::setAttribute);
    return node;
  }
}
