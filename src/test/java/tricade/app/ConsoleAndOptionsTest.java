package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Difficulty;
import tricade.input.PadKey;
import tricade.play.run.Standing;
import tricade.store.Disk;
import tricade.testing.Recording;

class ConsoleAndOptionsTest {
  @TempDir Path home;

  private static Player inOptions(Player player) {
    assertThat(player.press(VK_DOWN, VK_DOWN, VK_DOWN, VK_RIGHT, VK_RIGHT, VK_ENTER).screen())
        .isEqualTo("OptionsScreen");
    return player;
  }

  private static Player down(Player player, int times) {
    IntStream.range(0, times).forEach(i -> player.press(VK_DOWN));
    return player;
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void theConsolePausesPlayAndBoundLettersOnlyType(String game) {
    Player player = new Player(home).start(game).tick(5).press(KeyEvent.VK_BACK_QUOTE).tick(1);
    String before = player.session().statusLine();
    player.command("add pass wasd").command("status").tick(60);
    assertThat(player.session().statusLine()).isEqualTo(before).contains("tick=5 state=paused");
    assertThat(String.join(" ", player.runner.console().scrollback()))
        .contains("unknown command 'add'", before);
    assertThat(player.session().standing()).isEqualTo(Standing.RANKED);
    assertThat(player.press(VK_ESCAPE, KeyEvent.VK_SPACE).tick(5).session().statusLine())
        .contains("tick=10 state=playing");
  }

  @Test
  void tabCompletesCommandsVariablesPowerUpsAndLevels() {
    Player player = new Player(home).start("bricks").press(VK_F1);
    player
        .type("lev")
        .press(VK_TAB)
        .type("ember h")
        .press(VK_TAB)
        .type("; gi")
        .press(VK_TAB)
        .type("las")
        .press(VK_TAB);
    player.type("; set paddle_").press(VK_TAB).type("w").press(VK_TAB).command("120");
    assertThat(player.runner.console().scrollback())
        .contains(
            "paddle_speed, paddle_width",
            "> level Ember Heart ; give laser ; set paddle_width 120");
    assertThat(player.session().statusLine()).contains("paddle_width=120 ", "effects=laser");
  }

  @Test
  void historyOutlivesARestartAndQuitAsksTheHost() {
    new Player(home).press(VK_F1).command("play blaster").command("quit").runner.close();
    Player player = new Player(home).press(VK_F1, VK_UP, VK_UP, VK_ENTER);
    assertThat(player.status("game")).isEqualTo("blaster");
    assertThat(player.press(VK_UP, VK_UP, VK_ENTER).hasQuit).isTrue();
  }

  @Test
  void aRunChangedFromTheConsoleStaysOffTheScoreboard() {
    Player player =
        new Player(home)
            .start("bricks")
            .press(VK_F1)
            .command("set lives 1")
            .press(VK_F1)
            .lose()
            .tick(40)
            .press(VK_ENTER);
    assertThat(player.screen()).isEqualTo("ScoresScreen");
    assertThat(player.files.scores().boards()).isEmpty();
  }

  @Test
  void optionsAreSavedAndEachDifficultyHasItsOwnPaceAndBoard() {
    inOptions(new Player(home))
        .press(KeyEvent.VK_DOWN, VK_LEFT, VK_LEFT, VK_ESCAPE)
        .choose("MODES")
        .press(KeyEvent.VK_UP, VK_RIGHT);
    Player player = new Player(home).start("bricks");
    assertThat(player.files.settings().musicVolume).isEqualTo(50);
    assertThat(player.status("ball_speed")).isEqualTo("525");
    assertThat(player.session().board().difficulty()).isEqualTo(Difficulty.HARD);
  }

  @Test
  void withoutKeepScoresTheBoardsStartEmptyButNothingIsErased() {
    new Player(home).start("bricks").lose().runner.close();
    down(inOptions(new Player(home)), 10).press(VK_ENTER, VK_ESCAPE);
    Player player = new Player(home);
    assertThat(player.files.scores().boards()).isEmpty();
    assertThat(down(inOptions(player), 10).press(VK_ENTER).files.scores().boards()).hasSize(1);
  }

  @Test
  void keysAndPadButtonsAreReboundKeptAndReset() {
    Player player =
        down(inOptions(new Player(home)), 11)
            .press(
                VK_LEFT,
                VK_LEFT,
                VK_ENTER,
                VK_DOWN,
                VK_LEFT,
                VK_LEFT,
                VK_LEFT,
                VK_ENTER,
                KeyEvent.VK_J);
    player.press(VK_RIGHT, VK_RIGHT, VK_RIGHT, VK_ENTER, PadKey.button(4), VK_ESCAPE, VK_ESCAPE);
    assertThat(
            new Player(home)
                .start("bricks")
                .press(VK_LEFT, KeyEvent.VK_J, PadKey.button(4))
                .status("paddle_x"))
        .isEqualTo("614");
    inOptions(new Player(home)).choose("CONTROLS").choose("RESET").press(VK_ESCAPE, VK_ESCAPE);
    assertThat(new Player(home).start("bricks").press(VK_LEFT, KeyEvent.VK_J).status("paddle_x"))
        .isEqualTo("627");
  }

  @Test
  void damagedSettingsGiveDefaultsAndAreKeptAside() {
    Disk.write(home.resolve("settings.json"), "{\"format\": 1, \"music_vol");
    Player player = new Player(home);
    assertThat(player.files.settings().musicVolume).isEqualTo(70);
    assertThat(player.wiring.notices().waiting())
        .singleElement()
        .asString()
        .contains("settings.json.damaged");
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void helpAndOptionsLeadBackToThePausedRun(String game) {
    Player player = new Player(home).start(game).press(VK_ESCAPE);
    assertThat(player.choose("HELP").screen()).isEqualTo("HelpScreen");

    assertThat(player.press(VK_ESCAPE, VK_DOWN, VK_ENTER).screen()).isEqualTo("OptionsScreen");
    assertThat(player.press(VK_ESCAPE, VK_ESCAPE).status("state")).isEqualTo("playing");
  }

  @Test
  void playIsHeardFromWhereItHappensAndAPauseIsSilent() {
    Player player = new Player(home).start("invaders");
    player.mixer.volumes(0, 1);
    player.input.keyDown(VK_LEFT, false);
    Recording.of(player.tick(90).mixer, 3);
    Recording shot = Recording.of(player.press(KeyEvent.VK_SPACE).mixer, 0.1);
    assertThat(Recording.peak(shot.left())).isGreaterThan(2 * Recording.peak(shot.right()));
    player.mixer.volumes(1, 1);
    Recording.of(player.press(VK_ESCAPE).mixer, 1);
    assertThat(Recording.of(player.mixer, 1).peak()).isZero();
  }
}
