package tricade.play.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tricade.core.BadInput;
import tricade.gfx.Pictures;
import tricade.play.replay.GifExport.Limit;
import tricade.play.replay.GifExport.Result;
import tricade.store.Disk;
import tricade.testing.Console;
import tricade.testing.TestGames;

/** What a GIF shows, how it fits a limit, and what it leaves in its folder. */
class GifExportTest {
  private static final Replay BRICKS = played("bricks", "bot on; wait 900");
  private static final Replay VOYAGE = played("blaster", "set mode voyage; bot on; wait 400");
  private static final int FROM = 200;

  @TempDir Path folder;

  /** A GIF as a viewer shows it at its end. */
  private record Shown(BufferedImage last, int pictures, int hundredths) {}

  @Test
  void patchesAddUpToTheGamesPictureAcrossAChangeOfPalette() throws IOException {
    export(BRICKS, 660, share -> true).write(gif(), Limit.NONE);

    Shown shown = decode();
    assertThat(List.of(shown.pictures(), shown.hundredths())).containsExactly(220, 1100);
    assertThat(Files.size(gif())).isLessThan(5_000_000 * 11 / 30);
    ReplayCamera camera = new ReplayCamera(new ReplayPlayer(TestGames.ALL, BRICKS), Runnable::run);
    camera.pictureAt(FROM + 300);
    int[] game = Pictures.pixels(camera.pictureAt(FROM + 657));
    int[] viewer = Pictures.pixels(shown.last());
    assertThat(IntStream.range(0, game.length).filter(i -> differ(game[i], viewer[i])).count())
        .isLessThan(20);
  }

  @Test
  void aLimitThatIsNotReachedCostsNothing() {
    Result result = export(BRICKS, 30, share -> true).write(gif(), new Limit(1_000_000, false));
    assertThat(result).isEqualTo(new Result(GifQuality.FULL, 30, 30));
    assertThat(result.quality().reductions()).isEmpty();
  }

  @Test
  void aLimitLowersTheQualityAndKeepsTheLength() throws IOException {
    Result result = export(VOYAGE, 36, share -> true).write(gif(), new Limit(120_000, false));

    assertThat(Files.size(gif())).isBetween(50_000L, 120_000L);
    assertThat(result.quality().reductions()).isNotEmpty();
    Shown shown = decode();
    assertThat(shown.last().getWidth()).isEqualTo(result.quality().width());
    assertThat(shown.hundredths()).isEqualTo(60);
  }

  @Test
  void whatCannotFitIsShortenedOnlyIfThatIsAllowed() throws IOException {
    Disk.write(gif(), "earlier");
    GifExport export = export(VOYAGE, 60, share -> true);
    assertThatThrownBy(() -> export.write(gif(), new Limit(15_000, false)))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("cannot fit 15,000 bytes");
    assertThat(gif()).hasContent("earlier");

    Result result = export.write(gif(), new Limit(15_000, true));
    assertThat(result.shortened()).isTrue();
    assertThat(Files.size(gif())).isLessThanOrEqualTo(15_000);
    assertThat(decode().hundredths()).isEqualTo(result.ticks() * 100 / 60);
    assertThat(Disk.list(folder)).containsExactly("out.gif");
  }

  /** So a kill leaves nothing. Windows shows the name, and removes it with the process. */
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anUnfinishedGifHasNoNameInTheFolder() {
    List<String> seen = new ArrayList<>();
    GifExport export =
        export(
            BRICKS,
            30,
            share -> {
              seen.addAll(Disk.list(folder));
              return share < 0.5;
            });
    assertThatThrownBy(() -> export.write(gif(), Limit.NONE))
        .isInstanceOf(CancellationException.class);
    assertThat(seen).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anExportClearsAwayOnlyOldUnfinishedGifs() throws IOException {
    Files.setLastModifiedTime(
        Files.writeString(folder.resolve(".aaaa1111aaaa.tmp"), "GIF89a.."), FileTime.fromMillis(0));
    Files.setLastModifiedTime(
        Files.writeString(folder.resolve(".bbbb2222bbbb.tmp"), "a letter"), FileTime.fromMillis(0));
    Files.writeString(folder.resolve(".cccc3333cccc.tmp"), "GIF89a..");
    export(BRICKS, 3, share -> true).write(gif(), Limit.NONE);
    assertThat(Disk.list(folder))
        .containsExactlyInAnyOrder("out.gif", ".bbbb2222bbbb.tmp", ".cccc3333cccc.tmp");
  }

  private Path gif() {
    return folder.resolve("out.gif");
  }

  private static Replay played(String game, String script) {
    return Replay.of(new Console(TestGames.named(game), 1).run(script).session);
  }

  private static GifExport export(Replay replay, int ticks, DoublePredicate goOn) {
    return new GifExport(TestGames.ALL, replay, FROM, FROM + ticks, Runnable::run, goOn);
  }

  private static boolean differ(int one, int other) {
    return IntStream.of(0, 8, 16)
        .anyMatch(shift -> Math.abs(((one >> shift) & 0xff) - ((other >> shift) & 0xff)) > 32);
  }

  private Shown decode() throws IOException {
    try (ImageInputStream in = ImageIO.createImageInputStream(gif().toFile())) {
      ImageReader reader = ImageIO.getImageReaders(in).next();
      reader.setInput(in);
      BufferedImage canvas = Pictures.opaque(reader.getWidth(0), reader.getHeight(0));
      Graphics2D graphics = canvas.createGraphics();
      int pictures = reader.getNumImages(true);
      int hundredths = 0;
      for (int i = 0; i < pictures; i++) {
        IIOMetadataNode root =
            (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
        graphics.drawImage(
            reader.read(i),
            number(root, "ImageDescriptor", "imageLeftPosition"),
            number(root, "ImageDescriptor", "imageTopPosition"),
            null);
        hundredths += number(root, "GraphicControlExtension", "delayTime");
      }
      return new Shown(canvas, pictures, hundredths);
    }
  }

  private static int number(IIOMetadataNode root, String node, String attribute) {
    return Integer.parseInt(
        ((IIOMetadataNode) root.getElementsByTagName(node).item(0)).getAttribute(attribute));
  }
}
