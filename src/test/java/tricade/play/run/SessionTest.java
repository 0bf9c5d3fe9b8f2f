package tricade.play.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.BadInput;
import tricade.core.Controls;
import tricade.core.Snapshot;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.replay.Replay;
import tricade.store.Format;
import tricade.testing.Console;
import tricade.testing.TestGames;

class SessionTest {
  @TempDir Path folder;

  private static List<Snapshot> worldAndBots(Game game, String script) {
    SavedRun saved = new Console(game, 1).run(script).session.save();
    return List.of(saved.world(), saved.bot());
  }

  static Stream<Arguments> modesWithRewind() {
    return TestGames.ALL.stream()
        .flatMap(
            game ->
                game.modes().stream()
                    .filter(mode -> game.info(mode).allows(ModeInfo.Feature.REWIND))
                    .map(mode -> Arguments.of(game.id(), mode)));
  }

  @ParameterizedTest
  @MethodSource("modesWithRewind")
  void afterARewindTheBotsPlayOnAsTheyWouldHave(String id, String mode) {
    Game game = TestGames.named(id);
    int most = game.info(mode).allows(ModeInfo.Feature.TWO_PLAYERS) ? 2 : 1;
    for (int players = 1; players <= most; players++) {
      String start = "set mode " + mode + "; set players " + players + "; bot novice; ";
      assertThat(worldAndBots(game, start + "wait 300; rewind 100; wait 400"))
          .isEqualTo(worldAndBots(game, start + "wait 600"));
    }
  }

  @ParameterizedTest
  @CsvSource({"off, novice, novice", "expert, novice, novice", "novice, average, off"})
  void aRewindRepeatsEachTickAtTheSkillThatItHad(String first, String second, String third) {
    Game game = TestGames.named("bricks");
    String start = "bot " + first + "; wait 190; bot " + second + "; wait 30; ";
    String end = "bot " + second + "; wait 100";
    assertThat(worldAndBots(game, start + "bot " + third + "; wait 70; rewind 70; " + end))
        .isEqualTo(worldAndBots(game, start + end));
  }

  @Test
  void theConsoleOutweighsARewindInASavedRunAndInAReplay() {
    Console console = new Console(TestGames.named("bricks"), 1).run("wait 50");
    Session session = console.session;
    Format<SavedRun> format = SavedRun.format(session.game());
    Path file = folder.resolve("run.json");
    for (Standing standing : List.of(Standing.REWOUND, Standing.CHANGED_BY_CONSOLE)) {
      session.rewind(5);
      format.write(file, session.save());
      assertThat(Session.restore(session.game(), format.read(file)).standing()).isEqualTo(standing);
      assertThat(Replay.parse(Replay.of(session).bytes()).standing()).isEqualTo(standing);
      console.run("give laser");
    }
  }

  @Test
  void aRewindThatFailsLeavesTheRunAndItsLogAsTheyWere() {
    Game real = TestGames.named("bricks");
    Game unrestorable =
        (Game)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, arguments) -> {
                  if (method.getName().equals("restore")) {
                    throw new BadInput("refused");
                  }
                  return method.invoke(real, arguments);
                });
    Console console = new Console(unrestorable, 1).run("bot on; wait 200");
    byte[] before = Replay.of(console.session).bytes();
    assertThatThrownBy(() -> console.run("rewind 100")).hasMessageContaining("refused");
    assertThat(Replay.of(console.session).bytes()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({"mode, siege", "players, 2", "date, 2026-01-02"})
  void settingTheSetupStartsAFreshRunAfterGameOver(String variable, String value) {
    Console console =
        new Console(TestGames.named("invaders"), 1).run("set mode siege; set lives 1");
    console.until(20_000, console.session::ended);
    console.run("set lives 3; set " + variable + " " + value + "; get " + variable);
    assertThat(console.output)
        .containsExactly("The game has ended, so that does nothing.", variable + "=" + value);
    assertThat(console.session.statusLine()).contains("tick=0 state=playing");
  }

  @Test
  void aFireButtonThatIsStillHeldFromTheMenuDoesNotMakeARunWorthSaving() {
    Session run = new Console(TestGames.named("bricks"), 1).session;
    run.tick(List.of(new Controls(0, 0, true, false, 0, 0)));
    assertThat(run.worthSaving()).isFalse();
    run.tick(List.of(Controls.steer(0, 0, true)));
    assertThat(run.worthSaving()).isTrue();
  }
}
