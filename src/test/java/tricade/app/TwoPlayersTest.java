package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.Ball;
import tricade.bricks.BricksWorld;
import tricade.bricks.Totals;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Pack;
import tricade.core.Difficulty;
import tricade.core.Medal;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.Stick;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.play.run.Session;
import tricade.screen.Screen;
import tricade.testing.Console;
import tricade.testing.Levels;
import tricade.testing.Sight;
import tricade.testing.TestGames;
import tricade.ui.Widgets;

class TwoPlayersTest {
  @TempDir Path home;

  private static PadState pad(String id, Integer... held) {
    return new PadState(id, "Pad", true, Set.of(), List.of(held), Stick.CENTRED);
  }

  private static double at(Player player, String key) {
    return Double.parseDouble(player.status(key));
  }

  @ParameterizedTest
  @CsvSource({
    "bricks,arcade,paddle_x",
    "invaders,siege,player_x",
    "invaders,onslaught,player_x",
    "blaster,voyage,player_x",
    "blaster,endless,player_x"
  })
  void eachSteersTheirOwnAndTheBotPlaysBoth(String game, String mode, String first) {
    Console console =
        new Console(TestGames.named(game), 1).run("set mode " + mode + "; set players 2");
    double one = console.number(first);
    double two = console.number("player2_x");
    console.run("hold right 2; wait 5; release right 2");
    assertThat(console.number(first)).isEqualTo(one);
    assertThat(console.number("player2_x")).isGreaterThan(two);
    console.run("bot on; wait 2500");
    assertThat(console.session.statusLine()).contains("state=playing", "players=2");
    assertThat(console.number("score")).isPositive();
    assertThat(console.number(first)).isNotEqualTo(one);
  }

  @ParameterizedTest
  @ValueSource(strings = {"invaders", "blaster"})
  void classicAndMissionsStayForOne(String game) {
    assertThat(Shell.run(home, "set players 2", "run", game).err()).contains("is for one player");
  }

  @Test
  void neitherPaddleCanCoverTheOthersHalfAndBothScore() {
    Console console =
        new Console(TestGames.named("bricks"), 1)
            .run("set players 2; hold right; hold left 2; wait 90; release right; release left 2");
    assertThat(List.of(console.number("paddle_x"), console.number("player2_x")))
        .containsExactly(602.0, 678.0);
    Totals totals = ((BricksWorld) console.run("bot on; wait 3000").session.world()).totals();
    assertThat(List.of(totals.shareOf(0), totals.shareOf(1))).allMatch(share -> share > 5);
  }

  @Test
  void aSecondPlayerJoinsOnTheKeyboardAndTheTeamHasItsOwnSlotAndBoard() {
    new Player(home).start("bricks").playWell(100).runner.close();
    Player player = new Player(home).choose("MODES").tick(1).press(KeyEvent.VK_F).choose("PLAY");
    double one = at(player, "paddle_x");
    double two = at(player, "player2_x");
    player.press(KeyEvent.VK_A, KeyEvent.VK_RIGHT);
    assertThat(at(player, "paddle_x")).isLessThan(one);
    assertThat(at(player, "player2_x")).isGreaterThan(two);
    player.runner.close();
    assertThat(player.saved("bricks"))
        .extracting(run -> run.slot().players())
        .containsExactlyInAnyOrder(1, 2);
    assertThat(player.session().board().players()).isEqualTo(2);
  }

  @Test
  void aTeamsLevelRecordIsKeptApartFromASinglePlayers() {
    Level level = Levels.of("./././././././././*************");
    Pack<Level> pack = Pack.of(LevelType.LEVELS, "Test", List.of(level, level));
    Player player =
        new Player(home).start("bricks", setup -> setup.withLevels(pack, 1).withPlayers(2));
    Session session = player.session();

    while (player.status("level").equals("1") && !session.ended()) {
      player.playWell(1);
    }
    LevelRecords records = new Player(home).files.records();
    String name = LevelWriter.fingerprint(level);
    assertThat(records.best(session.game(), session.setup(), name)).isPresent();
    assertThat(records.best(session.game(), session.setup().withPlayers(1), name)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"bricks, arcade", "blaster, voyage"})
  void theListsOfLevelsShowTheRecordsOfAsManyPlayersAsHaveJoined(String game, String mode) {
    LevelRecords.FORMAT.write(
        home.resolve("records.json"),
        new LevelRecords.Stored(
            Map.of(
                game + " normal team " + mode + " 1", new LevelRecords.Best(Medal.GOLD, 600, 99),
                game + " normal " + mode + " 1", new LevelRecords.Best(Medal.SILVER, 900, 50))));
    assertThat(medalsListed(game, mode, false)).containsExactly(Medal.SILVER);
    assertThat(medalsListed(game, mode, true)).containsExactly(Medal.GOLD);
  }

  /** In Practice where the mode has that, and else in Levels. */
  private List<Medal> medalsListed(String id, String mode, boolean team) {
    Player player = new Player(home).choose("MODES").tick(1);
    if (team) {
      player.press(KeyEvent.VK_F);
    }
    Game game = player.wiring.game(id);
    Screen list =
        game.info(mode).stops().isEmpty()
            ? player.wiring.levels(game)
            : player.wiring.practice(
                game, Setup.of(1, mode, Difficulty.NORMAL).withPlayers(team ? 2 : 1));
    list.tick(Input.NONE);
    Player.awaitLevelScans();
    list.tick(Input.NONE);
    Frame frame = new Frame();
    list.draw(frame);
    return Stream.of(Medal.BRONZE, Medal.SILVER, Medal.GOLD)
        .filter(medal -> Sight.shows(frame, Widgets.medal(medal)))
        .toList();
  }

  @Test
  void aPadThatJoinsReturnsToTheSamePlayerAfterItWasUnplugged() {
    Player player = new Player(home).choose("MODES");
    player.input.padsAt(List.of(pad("a"), pad("b", PadKey.START)));
    player.tick(40);
    player.input.padsAt(List.of(pad("a"), pad("b")));
    player.choose("PLAY");
    double one = at(player, "paddle_x");
    double two = at(player, "player2_x");
    player.input.padsAt(List.of(pad("a", PadKey.LEFT)));
    assertThat(at(player.tick(2), "player2_x")).isEqualTo(two);
    double moved = at(player, "paddle_x");
    assertThat(moved).isLessThan(one);
    player.input.padsAt(List.of(pad("b", PadKey.RIGHT), pad("a")));
    assertThat(at(player.tick(2), "player2_x")).isGreaterThan(two);
    assertThat(at(player, "paddle_x")).isEqualTo(moved);
  }

  @Test
  void noTapOnAnyPadJoins() {
    Player player = new Player(home).choose("MODES");
    for (int button : List.of(PadKey.SOUTH, PadKey.START)) {
      player.input.padsAt(List.of(pad("a", button), pad("b", button)));
      player.tick(12).input.padsAt(List.of(pad("a"), pad("b")));
      player.tick(1);
    }

    assertThat(player.wiring.setups().players()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"bricks,arcade,paddle_x", "invaders,onslaught,player_x", "blaster,voyage,player_x"})
  void theArrowsHaveTheRightSideUntilSidesAreSwappedAndNobodyLeavesARun(
      String game, String mode, String left) {
    Player player =
        new Player(home)
            .choose("MODES")
            .press(KeyEvent.VK_F)
            .start(game, setup -> setup.withMode(mode).withPlayers(2));
    double leftX = at(player, left);
    double rightX = at(player, "player2_x");

    assertThat(at(player.press(KeyEvent.VK_LEFT), left)).isEqualTo(leftX);
    assertThat(at(player, "player2_x")).isLessThan(rightX);

    player
        .press(KeyEvent.VK_ESCAPE)
        .tick(30)
        .press(KeyEvent.VK_F)
        .tick(50)
        .choose("SWAP SIDES")
        .choose("RESUME")
        .tick(120);
    assertThat(at(player.press(KeyEvent.VK_LEFT), left)).isLessThan(leftX);
    assertThat(player.wiring.setups().players()).isEqualTo(2);
  }

  @Test
  void eachServesABallOfTheirOwnAndOneThatIsHeldBackGoesByItself() {
    Console console =
        new Console(TestGames.named("bricks"), 1)
            .run("set players 2; set ball_speed 120; wait 400");
    List<Ball> balls = ((BricksWorld) console.session.world()).round().balls();
    assertThat(balls).extracting(Ball::held).containsExactly(true, true);

    console.run("tap fire 2; wait 200");
    assertThat(balls).extracting(Ball::held).containsExactly(true, false);

    console.run("wait 50");
    assertThat(balls).extracting(Ball::held).containsExactly(false, false);
  }
}
