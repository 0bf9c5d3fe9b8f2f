package tricade.app;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Ticks;
import tricade.input.PadKey;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.run.Session;
import tricade.play.run.TestPlay;
import tricade.screen.run.DiscardScreen;
import tricade.screen.run.PlayScreen;
import tricade.screen.run.TestPlayScreen;
import tricade.store.pack.ShippedPacks;

/** Proofreads the screens that a run of each mode goes through, alone and as a team. */
class EveryRunScreenTest extends ScreenProof {

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aRunOfEachModeThatIsLost(String id) {
    Game game = begin(id + "-lost").game(id);
    for (String mode : game.modes()) {
      PlayScreen play = start(game, setup(game, mode));
      Session run = play.run();
      tour.tick(30);
      tour.current(mode + "-opening");
      tour.watch(mode, run.bot()::nextControls, () -> run.world().status().tick() < Ticks.of(8));
      pauseAndAsk(mode, play);
      tour.watch(mode, () -> losing(run), () -> !run.ended());
      result(mode, play);
      tour.screen(mode + "-scores", () -> wiring.scores(game, run.board(), List.of()));
    }
    tour.screen("daily-played", () -> wiring.daily(game, Daily.today()));
    tour.screen("modes-played", () -> wiring.modes(game));
    assertNothingFound();
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aRunOfEachModeForTwoWithAPad(String id) {
    Game game = begin(id + "-team").game(id);
    joinFriend(game);
    plugInPad();
    for (String mode : game.modes()) {
      PlayScreen play = start(game, setup(game, mode));
      tour.tick(30);
      tour.current(mode + "-opening");
      tour.watch(
          mode,
          play.run().bot()::nextControls,
          () -> play.run().world().status().tick() < Ticks.of(4));
      tour.screen(mode + "-pause", play::interrupted);
      play.resume();
      tour.tick(20);
      tour.current(mode + "-countdown");
    }
    tour.screen("continue", () -> wiring.savedRuns(game));
    tour.screen("modes", () -> wiring.modes(game));
    tour.screen("menu", this::menu);
    PlayScreen play = start(game, setup(game, game.featuredMode()));
    tour.watch("losing", () -> losing(play.run()), () -> !play.run().ended());
    tour.press(PadKey.NORTH);
    result("letters", play);
    assertNothingFound();
  }

  @Test
  void aLevelFromTheEditor() {
    Game game = begin("test-play").game("bricks");
    TestPlay test =
        new TestPlay(
            ShippedPacks.opening(game.levels().type()), 1, Optional.empty(), List.of(), run -> {});
    Session run = test.start(game, setup(game, "arcade"));
    wiring
        .navigator()
        .show(
            new TestPlayScreen(
                wiring.navigator(), wiring.bindings(), wiring::driver, run, test, () -> {}));
    tour.watch("playing", () -> losing(run), () -> !run.ended());
    tour.tick(30);
    tour.current("over");
    tour.press(KeyEvent.VK_F5);
    tour.tick(Ticks.of(5));
    tour.press(KeyEvent.VK_P);
    tour.current("paused");
    assertNothingFound();
  }

  private void pauseAndAsk(String mode, PlayScreen play) {
    tour.screen(mode + "-pause", play::interrupted);
    tour.screen(mode + "-help", () -> wiring.help(play.run().game()));
    if (play.run().mayRewind()) {
      tour.screen(mode + "-rewind", () -> wiring.rewindQuestion(play));
    }
    for (DiscardScreen.Question question : DiscardScreen.Question.values()) {
      tour.screen(
          mode + "-discard",
          () ->
              wiring.discardQuestion(
                  new DiscardScreen.Request(play.run(), question, () -> {}, () -> {}, () -> {})));
    }
    play.resume();
    tour.tick(Ticks.of(3));
  }
}
