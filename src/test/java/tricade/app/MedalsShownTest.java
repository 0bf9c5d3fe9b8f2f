package tricade.app;

import static java.awt.event.KeyEvent.VK_F1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.level.Level;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.testing.Levels;
import tricade.testing.Sight;
import tricade.testing.TestGames;
import tricade.ui.Widgets;

class MedalsShownTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource({"bricks, arcade, 1, 200", "invaders, onslaught, 5, 220", "blaster, voyage, 1, 290"})
  void aRunThatEarnsNoMedalIsShownNone(String game, String mode, int level, int ticksToMedal) {
    Player player =
        new Player(home)
            .start(game, setup -> setup.withMode(mode))
            .press(VK_F1)
            .command("level " + level + "; set lives 50; bot on")
            .press(VK_F1);
    Session run = player.tick(200).session();
    while (run.world().lastResult().isEmpty()) {
      run.tickIdle();
    }
    assertThat(showsMedal(player.tick(ticksToMedal).frame)).isFalse();

    run.view().showMedals(true);
    run.view().drawHud(player.frame, 0);
    run.view().drawBanner(player.frame);
    assertThat(showsMedal(player.frame)).isTrue();

    ReplayPlayer replay = new ReplayPlayer(TestGames.ALL, Replay.of(run));
    replay.seek(replay.length() - ticksToMedal - 1);
    IntStream.rangeClosed(0, ticksToMedal).forEach(tick -> replay.tick());
    RunPainter.draw(player.frame, replay.session(), 0, true);
    assertThat(showsMedal(player.frame)).isFalse();
  }

  @Test
  void aReplayGoesOnToTheMedalOfItsLastRound() {
    Level level = Levels.of("./././././././././*************");
    Player player = new Player(home).startBricks(1, level);
    Session run = player.session();
    player.playWell(20_000);
    Replay replay = Replay.of(run);
    player.navigator.show(player.wiring.replay(replay));

    player.tick(replay.ticks() + Ticks.of(20));
    RunPainter.draw(player.frame, player.runner.screen().heard().orElseThrow(), 0, true);
    assertThat(showsMedal(player.frame)).isTrue();
  }

  private static boolean showsMedal(Frame frame) {
    return Stream.of(Medal.BRONZE, Medal.SILVER, Medal.GOLD)
        .flatMap(medal -> IntStream.range(0, 120).mapToObj(age -> Widgets.largeMedal(medal, age)))
        .distinct()
        .anyMatch(picture -> Sight.shows(frame, picture));
  }
}
