package tricade.play.replay;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import tricade.core.BadInput;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;
import tricade.play.run.RunPainter;
import tricade.store.Disk;

/** A stretch of a replay as a looping GIF, at the size of the pixel art. */
public final class GifExport {
  /** Twenty pictures a second, which a GIF's hundredths of a second can time exactly. */
  private static final int TICKS_A_PICTURE = 3;

  private static final String FORMAT = "javax_imageio_gif_image_1.0";

  private final ReplayPlayer playback;
  private final int pictures;
  private final Frame frame = new Frame();

  /** It has the playback to itself. Both ends are in ticks. */
  public GifExport(ReplayPlayer playback, int from, int to) {
    this.playback = playback;
    playback.seek(from);
    pictures = Math.max(1, (Math.min(to, playback.length()) - from) / TICKS_A_PICTURE);
  }

  public int pictures() {
    return pictures;
  }

  /**
   * Leaves a whole file or none.
   *
   * @param painter the thread on which games may be drawn
   * @param goOn is told how many pictures are done, and says whether to go on
   */
  public void write(Path file, Executor painter, IntPredicate goOn) {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    try {
      Disk.writeStream(
          file,
          out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
              writer.setOutput(stream);
              writer.prepareWriteSequence(null);
              for (int done = 0; done < pictures; done++) {
                if (!goOn.test(done)) {
                  throw new IOException("it was cancelled");
                }
                BufferedImage picture =
                    CompletableFuture.supplyAsync(this::nextPicture, painter).join();
                writer.writeToSequence(
                    new IIOImage(picture, null, timing(writer, picture, done == 0)), null);
                stream.flush();
              }
              writer.endWriteSequence();
            }
          });
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput bad ? bad : e;
    } finally {
      writer.dispose();
    }
  }

  private BufferedImage nextPicture() {
    frame.begin(false);
    RunPainter.draw(frame, playback.session().view(), 0, true);
    frame.flatten();
    BufferedImage picture = Pictures.opaque(Frame.WIDTH, Frame.HEIGHT);
    System.arraycopy(frame.pixels, 0, Pictures.pixels(picture), 0, frame.pixels.length);
    IntStream.range(0, TICKS_A_PICTURE).forEach(tick -> playback.tick());
    return picture;
  }

  /** It leaves the colours out, so that the writer picks the best for each picture. */
  private static IIOMetadata timing(ImageWriter writer, BufferedImage picture, boolean first)
      throws IOException {
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    root.appendChild(
        node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod",
                "none",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "FALSE",
                "transparentColorIndex",
                "0",
                "delayTime",
                Integer.toString(100 * TICKS_A_PICTURE / Ticks.PER_SECOND))));
    if (first) {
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
                "imageLeftPosition",
                "0",
                "imageTopPosition",
                "0",
                "imageWidth",
                Integer.toString(Frame.WIDTH),
                "imageHeight",
                Integer.toString(Frame.HEIGHT),
                "interlaceFlag",
                "FALSE")));
    IIOMetadata metadata =
        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(picture), null);
    metadata.setFromTree(FORMAT, root);
    return metadata;
  }

  private static IIOMetadataNode node(String name, Map<String, String> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach(node::setAttribute);
    return node;
  }
}
