package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.audio.Mixer;
import tricade.bricks.BallPath;
import tricade.bricks.Point;
import tricade.bricks.Round;
import tricade.bricks.RoundWorld;
import tricade.core.Controls;
import tricade.gfx.Frame;
import tricade.play.run.Standing;
import tricade.screen.controls.HeldButtons;
import tricade.store.Board;
import tricade.store.Settings;
import tricade.testing.Console;
import tricade.testing.Levels;
import tricade.testing.TestGames;

class AssistsTest {
  @TempDir Path home;

  private Player with(Consumer<Settings> assist) {
    Player player = new Player(home);
    assist.accept(player.files.settings());
    return player;
  }

  @Test
  void thePageIsReachedFromTheOptionsAndItsChoicesAreKept() {
    new Player(home)
        .choose("OPTIONS")
        .choose("ASSISTS")
        .press(VK_LEFT, VK_LEFT, VK_DOWN, VK_RIGHT, VK_ESCAPE);
    assertThat(new Player(home).files.settings())
        .extracting("gameSpeed", "ballPath")
        .containsExactly(80, true);
  }

  @Test
  void onlyPlayIsSlowedAndItsScoreGoesOnABoardOfItsOwn() {
    Player player = with(settings -> settings.gameSpeed = 50);
    assertThat(player.runner.screen().speed()).isEqualTo(1);
    assertThat(player.start("bricks").playWell(300).runner.screen().speed()).isEqualTo(0.5);
    player.files.settings().gameSpeed = 100;
    player.press(VK_ESCAPE).choose("SAVE AND LEAVE");
    Player later = new Player(home).choose("CONTINUE").lose();
    assertThat(later.files.scores().boards()).singleElement().matches(Board::assisted);
    assertThat(
            later.files.scores().lastPlayed(later.session().board().withAssists(false)).assisted())
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({"bricks,ASSISTED", "blaster,RANKED"})
  void theBallsPathMarksOnlyARunThatHasABall(String game, Standing standing) {
    assertThat(with(settings -> settings.ballPath = true).start(game).tick(2).session().standing())
        .isEqualTo(standing);
  }

  @Test
  void theBallGoesWhereItsPathEnds() {
    Console console =
        new Console(TestGames.named("bricks"), 1, Levels.of("RRRRRRRRRRRRR"))
            .run("tap fire; wait 1");
    Round round = ((RoundWorld) console.session.world()).round();
    List<Point> path = BallPath.of(round, round.balls().get(0));
    console.until(300, () -> console.number("score") > 0);
    assertThat(console.number("ball_x"))
        .isCloseTo(path.get(path.size() - 1).x(), Offset.offset(7.0));
  }

  @Test
  void autofireShootsButServesNoBall() {
    assertThat(
            with(settings -> settings.autofire = true).start("invaders").tick(20).status("shots"))
        .isNotEqualTo("0");
    assertThat(with(settings -> settings.autofire = true).start("bricks").tick(20).status("held"))
        .isEqualTo("1");
  }

  @Test
  void aPressHoldsFireOrFocusUntilTheNext() {
    Settings settings = new Settings();
    settings.toggleButtons = true;
    HeldButtons buttons = new HeldButtons(settings);
    Controls both = Controls.steer(0, 0, true).holding(true, true);
    assertThat(
            Stream.of(both, Controls.NONE, both, Controls.NONE)
                .map(buttons::apply)
                .map(held -> held.fireHeld() + " " + held.focus()))
        .containsExactly("true true", "true true", "false false", "false false");
  }

  @Test
  void aPressRewindsUntilTheNext() {
    Player player =
        with(settings -> {
              settings.toggleButtons = true;
              settings.askBeforeRewind = false;
            })
            .start("bricks")
            .press(VK_SPACE)
            .tick(99);
    assertThat(player.press(VK_R).tick(29).press(VK_R).tick(10).status("tick")).isEqualTo("70");
    assertThat(player.press(VK_R).tick(200).status("state"))
        .as("it stops at its limit")
        .isEqualTo("playing");
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aPlainBackgroundIsNearlyBlack(String game, String mode) {
    Frame frame =
        with(settings -> settings.plainBackground = true)
            .start(game, setup -> setup.withMode(mode))
            .press(VK_SPACE)
            .tick(200)
            .frame;
    frame.flatten();
    long dark =
        IntStream.range(0, 100 * 200)
            .filter(i -> (frame.at(220 + i % 200, 200 + i / 200) & 0xE0E0E0) == 0)
            .count();
    assertThat(dark).isGreaterThan(100 * 200 / 2);
  }

  @Test
  void whoeverHadReducedFlashesStillHasNoShakeUntilTheyAskForIt() {
    Settings settings = new Settings();
    settings.reducedFlashes = true;
    assertThat(settings.shakes()).isFalse();
    settings.setFlashes(true);
    assertThat(List.of(settings.shakes(), settings.reducedFlashes)).containsExactly(false, false);
  }

  @Test
  void monoSoundIsTheSameInBothEars() {
    for (boolean mono : List.of(true, false)) {
      Mixer mixer = new Mixer(() -> 0);
      mixer.mono(mono);
      mixer.play("bricks", "paddle_bounce", -0.8, 0);
      byte[] block = new byte[4 * Mixer.BLOCK];
      assertThat(mixer.render(block)).isTrue();
      assertThat(
              IntStream.range(0, Mixer.BLOCK)
                  .allMatch(
                      i ->
                          block[4 * i] == block[4 * i + 2] && block[4 * i + 1] == block[4 * i + 3]))
          .isEqualTo(mono);
    }
  }
}
