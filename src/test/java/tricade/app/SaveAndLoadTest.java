package tricade.app;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.play.run.Standing;
import tricade.store.Board;

/**
 * The console's {@code save} and {@code load}, and {@code play --continue} where it has nothing to
 * open.
 */
class SaveAndLoadTest {
  @TempDir Path home;

  private String save(String game, String commands) {
    String file = '"' + home.resolve(game + ".json").toString() + '"';
    assertThat(Shell.run(home, commands + "; save " + file, "run", game).status()).isZero();
    return file;
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aLoadedRunIsPlayedOnAsTheOriginalWas(String game, String mode) {
    String opening = "set mode " + mode + "; bot on; wait 700";
    String file = save(game, opening);
    assertThat(
            Shell.run(
                home,
                "load " + file + "; get mode; status; bot on; wait 900; status",
                "run",
                game,
                "--seed",
                99))
        .isEqualTo(Shell.run(home, opening + "; get mode; status; wait 900; status", "run", game));
  }

  @Test
  void aLostRunCanBeLoadedOverAndStaysOffTheScoreboard() {
    String file = save("invaders", "wait 50");
    Player player =
        new Player(home).start("invaders").lose().press(VK_F1).command("load " + file).press(VK_F1);
    assertThat(player.screen()).isEqualTo("PlayScreen");
    assertThat(player.status("tick")).isEqualTo("50");
    Board board = player.lose().session().board();
    assertThat(player.files.scores().ranking(board)).hasSize(1);
  }

  @Test
  void thePauseMenuTellsOfTheRunThatWasLoadedUnderIt() {
    String file = save("bricks", "level 3");
    Player player =
        new Player(home).start("bricks").press(VK_ESCAPE, VK_F1).command("load " + file);
    player.press(VK_F1).tick(20);
    assertThat(player.screen()).isEqualTo("PauseScreen");
    assertThat(Player.field(player.runner.screen(), "objective").toString()).contains("Round 3 of");
  }

  @Test
  void onTheMenuLoadOpensTheFilesOwnGame() {
    Player player = new Player(home).press(VK_F1).command("load " + save("blaster", "wait 50"));
    assertThat(player.session().statusLine()).startsWith("game=blaster tick=50 ");
    assertThat(player.session().standing()).isEqualTo(Standing.CHANGED_BY_CONSOLE);
  }

  @Test
  void aFileThatAnotherEditorSavedLoadsAlike() throws IOException {
    String file = save("bricks", "bot on; wait 300");
    String script = "load " + file + "; status";
    Shell clean = Shell.run(home, script, "run", "bricks");
    Path path = home.resolve("bricks.json");
    Files.writeString(path, Files.readString(path).replace("\n", "\r\n"), StandardCharsets.UTF_16);
    assertThat(Shell.run(home, script, "run", "bricks")).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      (?s).*||is damaged or is not a saved run
      (?s)"bunkers.*||is damaged or is not a saved run
      "format": 3|"format": 4|is from a newer Tricade
      "format": 3|"format": 1|is damaged or is not a saved run
      "game": "invaders"|"game": "blaster"|is a run of 'blaster', not of invaders
      "classic"|"voyage"|'mode' has an impossible value
      "lives": 1|"lives": 9|'lives' has an impossible value
      "formation"|"formatio"|'formation' is missing
      "row": 4|"row": "x"|'row' has an impossible value
      """)
  void aDamagedOrForeignFileGetsOneLineAndIsLeftAsItIs(
      String pattern, String replacement, String cause) throws IOException {
    String file = save("invaders", "wait 5");
    Path path = home.resolve("invaders.json");
    String damaged =
        Files.readString(path).replaceAll(pattern, replacement == null ? "" : replacement);
    Files.writeString(path, damaged);
    Shell shell = Shell.run(home, "load " + file, "run", "invaders");
    assertThat(shell.status()).isEqualTo(1);
    assertThat(shell.err()).hasLineCount(1).contains("invaders.json", cause);
    assertThat(path).hasContent(damaged);
    Player player = new Player(home).start("invaders").tick(9).press(VK_F1).command("load " + file);
    assertThat(player.status("tick")).isEqualTo("9");
    assertThat(player.session().standing()).isEqualTo(Standing.RANKED);
  }

  @Test
  void continueWithNothingSavedSaysSo() {
    assertThat(Shell.run(home, "", "play", "blaster", "--continue"))
        .isEqualTo(new Shell(1, "", "there is no unfinished run of blaster to continue\n"));
    assertThat(Shell.run(home, "", "play", "bricks", "--continue", "--seed", 1).status())
        .isEqualTo(2);
  }
}
