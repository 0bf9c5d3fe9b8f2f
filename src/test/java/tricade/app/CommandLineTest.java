package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.store.Disk;

class CommandLineTest {
  @TempDir Path home;

  private Shell bricks(String script) {
    return Shell.run(home, script, "run", "bricks");
  }

  private Path file(String name, String text) {
    Disk.write(home.resolve(name), text);
    return home.resolve(name);
  }

  @Test
  void statusHasTheAgreedKeysInAnyLocale() {
    Locale before = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR"));
    try {
      assertThat(bricks("TAP FIRE; GIVE LIFE; wait 1 # serve\nstatus").out())
          .isEqualTo(
              "game=bricks tick=1 state=playing level=1 score=0 lives=4 paddle_x=640 paddle_width=96 paddle_speed=780 balls=1 held=0"
                  + " ball_x=644.95 ball_y=653.05 ball_speed=420 ball_angle=45 bricks=75 enemies=0 effects=none boss_hits=0 choices=0 upgrades=none boss_phase=0 players=1\n");
    } finally {
      Locale.setDefault(before);
    }
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void theSameSeedAndScriptGiveTheSameStatusDrawnOrNot(String game) throws IOException {
    Path picture = home.resolve("frame.png");
    String plain =
        Shell.run(home, "bot on; wait 900; wait 900; status", "run", game, "--seed", 7).out();
    assertThat(
            Shell.run(
                    home,
                    "bot on; wait 900; screenshot \"" + picture + "\"; wait 900; status",
                    "run",
                    game,
                    "--seed",
                    7)
                .out())
        .contains("tick=1800")
        .isEqualTo(plain);
    assertThat(Shell.run(home, "bot on; wait 1800; status", "run", game, "--seed", 8).out())
        .isNotEqualTo(plain);
    BufferedImage image = ImageIO.read(picture.toFile());
    assertThat(new Dimension(image.getWidth(), image.getHeight()))
        .isEqualTo(new Dimension(1280, 720));
    assertThat(Arrays.stream(image.getRGB(0, 0, 1280, 720, null, 0, 1280)).distinct().count())
        .isGreaterThan(30);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      statsu|unknown command 'statsu'; did you mean 'status'?
      give lazer|unknown capsule 'lazer'; did you mean 'laser'?
      set lives many|lives must be a number, not 'many'
      set lives NaN|lives must be a number
      set lives|usage: set VAR VALUE
      wait -1|the number of ticks must be a whole number
      level 99|the level must be a whole number from 1 to
      level nowhere|unknown level, pack or file 'nowhere'
      exec missing.txt|cannot read missing.txt: no such file
      """)
  void aBadCommandEndsTheRunWithItsLine(String command, String message) {
    Shell shell = bricks("wait 1\n" + command + "\nstatus");
    assertThat(shell.status()).isEqualTo(1);
    assertThat(shell.out()).isEmpty();
    assertThat(shell.err()).startsWith("stdin:2: error: " + message).hasLineCount(1);
  }

  @Test
  void valuesAreClampedAndThatIsSaid() {
    assertThat(bricks("set ball_speed 99999; get ball_speed; quit; status").out())
        .isEqualTo("ball_speed clamped to 1500 (range 150 to 1500)\nball_speed=1500\n");
  }

  @Test
  void afterTheEndGoodCommandsAreTurnedDownWithoutError() {
    Shell shell =
        bricks(
            "set lives 1; tap fire; wait 1; hold left; wait 3000; give life; set lives 3; status");
    assertThat(shell.status()).isZero();
    assertThat(shell.out()).contains("The game has ended", "state=lost", "lives=0");
  }

  @Test
  void levelLoadsByNumberNameAndPath() {
    Path level = file("levels/My Wall.level", "[bricks]\nRRR");
    assertThat(bricks("level 2; status").out()).contains("level=2");
    assertThat(bricks("level 2; level first light; status").out()).contains("level=1");
    assertThat(bricks("level my wall; status").out()).contains("bricks=3 ");
    assertThat(bricks("level \"" + level + "\"; status").out()).contains("bricks=3 ");
  }

  @Test
  void aScriptThatCallsItselfIsStopped() {
    Path script = file("loop.txt", "exec \"" + home.resolve("loop.txt") + "\"");
    assertThat(Shell.run(home, "", "run", "bricks", script).err())
        .contains("loop.txt:1: error: scripts call each other");
  }

  @Test
  void checkListsFindingsAndCounts() {
    Path good = file("pack/a.level", "[bricks]\nRX\nX.R");
    Path bad = file("pack/b.level", "[bricks]\nR§");
    assertThat(Shell.run(home, "", "check", home.resolve("pack")))
        .isEqualTo(
            new Shell(
                1,
                good
                    + ":2: warning: no ball can reach 1 brick (row 1, column 1)\n"
                    + bad
                    + ":2: error: unknown brick symbol '§' in column 2\nlevels=1 bricks=4 errors=1 warnings=1\n",
                ""));
    assertThat(
            Shell.run(
                    home,
                    "",
                    "check",
                    "--bot",
                    file("c.level", "[bricks]\nRR"),
                    file("d.level", "[bricks]\nX"))
                .out())
        .endsWith("errors=0 warnings=1 cleared=1 uncleared=0\n");
  }

  @Test
  void showPrintsTheCanonicalForm() {
    assertThat(
            Shell.run(home, "", "show", file("a.level", "Title\n# note\nColumns=8\n[BRICKS]\nr.g"))
                .out())
        .isEqualTo(
            "format: 1\ncolumns: 8\nbackground: scales\nenemies: mixed\nball_speed: 420\nsilver_hits: 2\ndrops: 0\n\n[bricks]\nR.G.....\n");
  }

  @ParameterizedTest
  @CsvSource({
    "run pong,2",
    "frobnicate,2",
    "check,2",
    "run bricks --seed x,2",
    "show missing.level,1",
    "run bricks --level missing.level,1"
  })
  void mistakesGetOneLineAndTheirStatus(String arguments, int status) {
    Shell shell = Shell.run(home, "", (Object[]) arguments.split(" ", -1));
    assertThat(shell.status()).isEqualTo(status);
    assertThat(shell.err()).hasLineCount(1).doesNotContain("Exception");
  }

  @Test
  void aWindowCommandWithoutADisplaySaysSo() throws IOException, InterruptedException {
    ProcessBuilder builder = Shell.process(home, "play", "bricks");
    builder.command().add(1, "-Djava.awt.headless=true");
    Process process = builder.start();
    // Not readAllBytes, which asks this pipe for its length, and Wine refuses that.
    assertThat(process.errorReader(UTF_8).lines())
        .singleElement()
        .asString()
        .contains("no display");
    assertThat(process.waitFor()).isEqualTo(1);
  }

  @Test
  void aPackImportsUnderALocaleThatCannotSpellItsNames() throws IOException, InterruptedException {

    Path zip = home.resolve("gift.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      out.putNextEntry(new ZipEntry("Жук.level"));
      out.write("name: Жук\n[bricks]\nR".getBytes(UTF_8));
    }
    ProcessBuilder builder = Shell.process(home, "import", zip.toString());
    builder.environment().put("LC_ALL", "C");
    Process process = builder.redirectErrorStream(true).start();
    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
        .startsWith("Installed gift (1 level)");
    assertThat(process.waitFor()).isZero();
    assertThat(bricks("level Жук; status").out()).contains("bricks=1 ");
  }
}
