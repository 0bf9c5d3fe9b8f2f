package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F4;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_UP;
import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.Stick;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.achievement.Deed;
import tricade.screen.PagePainter;
import tricade.screen.achievements.Announcer;
import tricade.screen.controls.KeySlot;
import tricade.screen.options.Options;
import tricade.screen.options.PadSetupScreen;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Homes;

/** Proofreads the menus, the options, the help and the achievements. */
class EveryMenuScreenTest extends ScreenProof {

  @Test
  void theMenuAndTheOptions() {
    begin("general");
    tour.everyFocus("menu", this::menu);
    tour.everyFocus("options", wiring::options);
    tour.everyFocus("assists", () -> behind(wiring.options(), tr("ASSISTS")));
    tour.screen("controls", wiring::controls, VK_RIGHT, VK_RIGHT, VK_DOWN, VK_ENTER);
    plugInPad();
    tour.screen("menu-with-pad", this::menu);
    tour.screen("controls-with-pad", wiring::controls, VK_RIGHT, VK_RIGHT);
    tour.visit("pad-set-up", wiring::padSetup, this::answerEveryQuestion);
    PadState unknown = new PadState("1", PAD, false, Set.of(), List.of(), Stick.CENTRED);
    Options options = (Options) Player.field(wiring, "options");
    PagePainter painter = (PagePainter) Player.field(wiring, "painter");
    tour.screen(
        "new-pad",
        () ->
            PadSetupScreen.ofNewPad(
                wiring.navigator(), painter, options, wiring.notices(), unknown));
    for (int key : List.of(KeyEvent.VK_LEFT, KeyEvent.VK_F, KeyEvent.VK_PAGE_DOWN)) {
      wiring
          .bindings()
          .bind(KeySlot.RETRY, List.of(key, KeyEvent.VK_CAPS_LOCK, KeyEvent.VK_CONTROL));
      tour.screen("controls-rebound", wiring::controls);
    }
    assertNothingFound();
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void theWaysIntoAGame(String id) {
    Game game = begin(id + "-menus").game(id);
    tour.screen("modes", () -> wiring.modes(game));
    for (String mode : game.modes()) {
      Setup setup = setup(game, mode);
      if (game.info(mode).variants().isPresent()) {
        tour.visit(
            mode + "-start",
            () -> wiring.start(game, setup),
            look -> turnThroughVariants(game.info(mode), look));
      }
      if (!game.info(mode).stops().isEmpty()) {
        tour.screen(mode + "-practice", () -> wiring.practice(game, setup), VK_RIGHT);
      }
    }
    tour.screen("daily", () -> wiring.daily(game, Daily.today()));
    tour.screen(
        "no-scores",
        () -> wiring.scores(game, setup(game, game.featuredMode()).board(game), List.of()));
    tour.everyPage("help", () -> wiring.help(game), VK_RIGHT);
    tour.visit("levels", () -> scanned(wiring.levels(game)), look -> browse(game, look));
    joinFriend(game);
    plugInPad();
    tour.screen("modes-for-two", () -> wiring.modes(game));
    tour.screen("help-with-pad", () -> wiring.help(game));
    tour.screen("levels-with-pad", () -> scanned(wiring.levels(game)), PadKey.WEST);
    assertNothingFound();
  }

  @Test
  void theAchievements() {
    Homes.write(
        home.resolve("achievements.json"),
        Homes.text(Path.of("src/test/resources/formats/achievements-1.json")));
    Game game = begin("achievements").game("bricks");
    for (int day = 1; day <= 9; day++) {
      wiring
          .files()
          .scores()
          .record(
              new Score(
                  setup(game, game.featuredMode()).board(game),
                  Scores.NO_NAME,
                  99_999 * day,
                  1,
                  true,
                  "2026-12-0" + day));
    }
    tour.everyFocus("icons", wiring::achievements);
    tour.everyFocus("looks", () -> behind(wiring.achievements(), tr("LOOKS")));
    tour.screen(
        "statistics",
        () -> behind(wiring.achievements(), tr("STATISTICS")),
        VK_DOWN,
        VK_RIGHT,
        VK_RIGHT,
        VK_RIGHT,
        VK_DOWN,
        VK_DOWN);
    Announcer announcer = (Announcer) Player.field(wiring.runner(), "announcer");
    start(game, setup(game, game.featuredMode()));
    wiring.files().achievements().note(Deed.of(Deed.Kind.TESTED));
    for (String name : List.of("line", "plate")) {
      tour.tick(30);
      tour.picture(name, frame -> announcer.draw(frame, wiring.runner().screen()));
      tour.press(KeyEvent.VK_ESCAPE);
    }
    assertNothingFound();
  }

  @Test
  void theGallery() {
    Game game = begin("gallery").game("invaders");
    tour.screen("model", () -> behind(wiring.help(game), tr("GALLERY")));
    assertNothingFound();
  }

  private void answerEveryQuestion(Runnable look) {
    for (int control = 0; control < 10; control++) {
      for (Set<String> pressed : List.of(Set.<String>of(), Set.of("b" + control))) {
        tour.player.input.padsAt(
            List.of(new PadState("1", PAD, true, pressed, List.of(), Stick.CENTRED)));
        tour.tick(1);
      }
      look.run();
    }
    tour.player.input.padsAt(List.of());
  }

  private void turnThroughVariants(ModeInfo mode, Runnable look) {
    tour.press(VK_UP);
    for (int turn = 1; turn < mode.variants().orElseThrow().all().size(); turn++) {
      tour.press(VK_RIGHT);
      look.run();
    }
    tour.player.type("?");
    look.run();
  }

  /**
   * Through each pack, order and tab, and back to where it began, since the list remembers that.
   */
  private void browse(Game game, Runnable look) {
    int packs = ShippedPacks.all(game.levels().type()).size();
    tour.press(VK_LEFT);
    Stream.of(
            Collections.nCopies(packs - 1, VK_DOWN),
            Collections.nCopies(packs - 1, VK_UP),
            List.of(VK_TAB, VK_TAB, VK_TAB, VK_F2, VK_F2),
            Collections.nCopies(5, VK_F4))
        .flatMap(List::stream)
        .forEach(
            key -> {
              tour.press(key);
              look.run();
            });
  }
}
