package tricade.editor.bricks.picture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelWriter;
import tricade.gfx.Pictures;
import tricade.store.Disk;
import tricade.testing.Levels;

class PictureImportTest {
  private static List<String> rows(BufferedImage picture) {
    Level level =
        Level.BLANK.withLayout(
            PictureImport.fit(picture, PictureImport.Options.usual(picture, 13)));
    return LevelWriter.canonical(level)
        .lines()
        .dropWhile(line -> !line.equals("[bricks]"))
        .skip(1)
        .toList();
  }

  private static List<String> rows(String sample) {
    return rows(PictureFile.read(Path.of("src/test/resources/pictures", sample)));
  }

  /** Of 13 by 6 cells, each 40 by 20 pixels, without the empty row above them. */
  private static List<String> rows(int backdrop, Consumer<Graphics2D> drawing) {
    BufferedImage picture = Pictures.opaque(520, 120);
    Graphics2D g = picture.createGraphics();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    fill(g, new Color(backdrop), 0, 0, 520, 120);
    drawing.accept(g);
    return rows(picture).stream().skip(1).toList();
  }

  private static void fill(Graphics2D g, Color colour, int x, int y, int width, int height) {
    g.setColor(colour);
    g.fillRect(x, y, width, height);
  }

  @Test
  void barsOnNavyAreOnlyBars() {
    assertThat(rows("bars-on-navy.png"))
        .filteredOn(row -> !row.matches("\\.+"))
        .containsExactly("...RRRRRR....", "...RRRRRR....", "...GGGGGG....");
  }

  @ParameterizedTest
  @ValueSource(ints = {0x000000, 0xFFFFFF, 0x000080, 0xFFC0CB, 0x808080, 0x208030, 0xFFE820})
  void aPlainBackdropOfAnyColourStaysEmptyAlsoWithinAFrame(int backdrop) {
    List<String> rows =
        rows(
            backdrop,
            g -> {
              fill(g, Color.RED, 40, 20, 280, 100);
              fill(g, new Color(backdrop), 80, 40, 200, 60);
            });
    assertThat(rows)
        .containsExactly(
            ".............",
            ".RRRRRRR.....",
            ".R.....R.....",
            ".R.....R.....",
            ".R.....R.....",
            ".RRRRRRR.....");
  }

  @Test
  void aFlagHasNoBackdrop() {
    assertThat(rows(0xFF0000, g -> fill(g, Color.WHITE, 0, 40, 520, 40)))
        .extracting(row -> row.replaceAll("(.)\\1{12}", "$1"))
        .containsExactly("R", "R", "W", "W", "R", "R");
  }

  @Test
  void pixelArtKeepsItsFrameAndLosesItsBackdrop() {
    BufferedImage picture = Pictures.opaque(5, 3);
    Graphics2D g = picture.createGraphics();
    fill(g, Color.BLUE, 0, 0, 5, 3);
    fill(g, Color.RED, 2, 1, 1, 1);
    assertThat(rows(picture)).containsExactly(".............", "......R......");
    BufferedImage framed = Pictures.opaque(13, 9);
    g = framed.createGraphics();
    g.setColor(Color.RED);
    g.drawRect(0, 0, 12, 8);
    assertThat(rows(framed)).hasSize(9).startsWith("RRRRRRRRRRRRR", "R...........R");
  }

  @Test
  void anOutlinedFaceIsARingWithEyes() {
    assertThat(rows("outlined-white-face.png"))
        .hasSize(16)
        .containsSubsequence(".....DD......", "..D.D..D.D...", "..D......D...", "....DDDD.....")
        .filteredOn(row -> row.matches("\\.+"))
        .hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(floats = {1, 2.5f, 8})
  void linesOfAnyWidthAreKeptAndSpecksAreNot(float width) {
    List<String> rows =
        rows(
            0xFFFFFF,
            g -> {
              fill(g, Color.BLACK, 458, 48, 4, 4);
              g.setStroke(new BasicStroke(width));
              g.drawRect(50, 26, 220, 68);
            });
    assertThat(rows)
        .containsExactly(
            ".............", ".DDDDDD......", ".D....D......", ".D....D......", ".DDDDDD......");
  }

  @Test
  void aDarkLineOverColourIsKept() {
    List<String> rows =
        rows(
            0xFFFFFF,
            g -> {
              fill(g, Color.YELLOW, 40, 20, 200, 60);
              fill(g, Color.BLACK, 80, 43, 120, 3);
            });
    assertThat(rows)
        .containsExactly(".............", ".YYYYY.......", ".YDDDY.......", ".YYYYY.......");
  }

  @Test
  void aGapAcrossTwoCellsStaysOpenFromTopToBottom() {
    List<String> rows =
        rows(
            0x000000,
            g -> {
              fill(g, Color.RED, 40, 20, 143, 80);
              fill(g, Color.RED, 217, 20, 143, 80);
            });
    assertThat(rows.subList(1, 5)).containsOnly(".RRRR.RRR....");
  }

  @Test
  void theFishKeepsItsWhiteStripe() {
    assertThat(rows("striped-fish.png").subList(5, 13)).allMatch(row -> row.startsWith("WO", 5));
  }

  @ParameterizedTest
  @ValueSource(ints = {0x000000, 0xFFFFFF, 0x000080})
  void aStripeOneBrickWideSurvivesWhereverItLies(int backdrop) {
    for (int shift = 0; shift < 40; shift++) {
      int x = 160 + shift;
      List<String> rows =
          rows(
              backdrop,
              g -> {
                fill(g, Color.RED, 40, 20, 440, 80);
                fill(g, Color.WHITE, x, 22, 34, 76);
              });
      assertThat(rows.subList(1, 5))
          .as("at %d", x)
          .containsOnly(rows.get(1))
          .allMatch(row -> row.matches("\\.R{3,4}WR{6,7}\\."));
    }
  }

  @Test
  void aPictureKeepsItsProportionsAndHuesAndLosesItsBackdrop() {
    BufferedImage picture = Pictures.opaque(260, 40);
    Graphics2D g = picture.createGraphics();
    g.setBackground(Color.WHITE);
    g.clearRect(0, 0, 260, 40);
    g.setColor(new Color(0x900010));
    g.fillRect(20, 10, 40, 20);
    g.setColor(new Color(0x2050C0));
    g.fillRect(60, 20, 20, 10);
    assertThat(PictureImport.fit(picture, PictureImport.Options.usual(picture, 13)))
        .isEqualTo(Levels.of("././.RR/.RRB").layout());
  }

  @Test
  void whatIsNoPictureIsRefused(@TempDir Path folder) {
    Disk.write(folder.resolve("a.png"), "text");
    assertThatThrownBy(() -> PictureFile.read(folder.resolve("a.png")))
        .hasMessageContaining("it is not a PNG");
  }
}
