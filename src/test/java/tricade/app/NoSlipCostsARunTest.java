package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelWriter;
import tricade.core.Difficulty;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.play.Daily;
import tricade.play.Setup;
import tricade.play.run.NextRuns;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.screen.Screen;
import tricade.screen.daily.DailyScreen;
import tricade.store.Board;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.testing.Levels;
import tricade.testing.TestGames;

/** What a stray key, a closed window or a late day may not take from a player. */
class NoSlipCostsARunTest {
  @TempDir Path home;

  private static List<Score> board(Player player, Session run) {
    return player.files.scores().ranking(run.board());
  }

  @Test
  void theContinueOutlastsEscAndTheWindowUntilItIsUsed() {
    new Player(home)
        .start("bricks", setup -> setup.fromLevel(25))
        .lose()
        .tick(50)
        .press(KeyEvent.VK_ESCAPE);

    Player later = new Player(home).choose("CONTINUE");

    assertThat(later.session().statusLine()).contains(" level=25 score=0 lives=3 ");
    assertThat(later.session().standing().counts()).isTrue();
    assertThat(later.playWell(100).press(KeyEvent.VK_ESCAPE).saved("bricks")).hasSize(1);
  }

  @Test
  void aRunLostInItsFirstLevelLeavesNothing() {
    assertThat(new Player(home).start("bricks").lose().saved("bricks")).isEmpty();
  }

  @Test
  void aLostLifeIsOnDiskInTheSameTick() {
    Player player = new Player(home).start("bricks", setup -> Daily.setup(Daily.today())).type(" ");
    player.input.keyDown(KeyEvent.VK_LEFT, false);
    while (player.status("lives").equals("3")) {
      player.runner.tick(player.input.take());
    }

    assertThat(new Player(home).saved("bricks"))
        .singleElement()
        .extracting(run -> run.summary().lives())
        .isEqualTo(2);
  }

  @Test
  void anUnaskedRewindRecordsTheScoreOnceAndBestDoesNotFall() {
    Player player = new Player(home).start("bricks").playWell(900);
    player.files.settings().askBeforeRewind = false;
    Session run = player.session();
    int score = run.world().status().score();
    int[] best = bestInTheHud(player.tick(0));

    player.input.keyDown(KeyEvent.VK_R, false);
    player.tick(400).input.keyUp(KeyEvent.VK_R);
    player.tick(1);

    assertThat(run.world().status().score()).isLessThan(score);
    assertThat(bestInTheHud(player)).isEqualTo(best);
    assertThat(board(player.press(KeyEvent.VK_R), run))
        .extracting(Score::points)
        .containsExactly(score);
  }

  private static int[] bestInTheHud(Player player) {
    Bitmap part = new Bitmap(90, 12);
    part.draw(player.frame, -519, -58);
    return Arrays.stream(part.pixels).map(pixel -> pixel == Palette.WHITE ? 1 : 0).toArray();
  }

  @Test
  void aRetryIsPracticeThatEarnsItsMedalAndLeavesTheRunSaved() {
    Level level = Levels.of("./././././././././*************");
    Player player = new Player(home).startBricks(2, level, level, level).type(" ").tick(5);

    player
        .press(KeyEvent.VK_F5)
        .type(" ")
        .press(KeyEvent.VK_ESCAPE, KeyEvent.VK_ESCAPE, KeyEvent.VK_F5);
    while (player.status("level").equals("2")) {
      player.playWell(1);
    }

    assertThat(player.session().setup().practice()).isTrue();
    assertThat(
            player
                .files
                .records()
                .best(
                    player.session().game(),
                    player.session().setup(),
                    LevelWriter.fingerprint(level)))
        .isPresent();
    assertThat(player.saved("bricks"))
        .extracting(run -> run.slot().kind())
        .containsExactlyInAnyOrder(Slot.Kind.PACK, Slot.Kind.PRACTICE);
  }

  @Test
  void aRetryInOnslaughtBeginsWithTheWorldsFirstWaveAndTheDailyRunHasNone() {
    Player player =
        new Player(home)
            .start("invaders", setup -> setup.withMode("onslaught").fromLevel(8))
            .press(KeyEvent.VK_F5);
    assertThat(player.status("level")).isEqualTo("6");

    player.start("invaders", setup -> Daily.setup(Daily.today())).press(KeyEvent.VK_F5);
    assertThat(player.session().setup().practice()).isFalse();
  }

  @Test
  void hammeringBothPlayersKeysTypesAndPressesNothingAndATeamHasItsOwnName() {
    Player player =
        new Player(home).start("bricks").lose().tick(50).type("Solo").press(KeyEvent.VK_ENTER);
    Session solo =
        new Session(
            player.wiring.game("bricks"), player.wiring.setups().of(player.wiring.game("bricks")));
    Session team = player.start("bricks", setup -> setup.withPlayers(2)).session();
    player.lose();

    for (int tap = 0; tap < 30; tap++) {
      player
          .type("fad r".substring(tap % 5, tap % 5 + 1))
          .press(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_RIGHT)
          .tick(8);
    }
    assertThat(player.screen()).isEqualTo("ResultScreen");
    player.runner.screen().save();
    assertThat(board(player, team)).extracting(Score::name).containsExactly(Scores.NO_NAME);
    player.tick(75).type("fad").press(KeyEvent.VK_ENTER);

    assertThat(board(player, team)).extracting(Score::name).containsExactly("fad");
    assertThat(player.files.scores().lastName(solo.setup().players())).isEqualTo("Solo");
  }

  @Test
  void fireThatIsStillHammeredDoesNotWorkThePauseMenu() {
    Player player = new Player(home).start("blaster").tick(5).press(KeyEvent.VK_ESCAPE);

    IntStream.range(0, 10)
        .forEach(tap -> player.press(KeyEvent.VK_SPACE, KeyEvent.VK_DOWN).tick(8));

    assertThat(player.screen()).isEqualTo("PauseScreen");
    assertThat(player.focused()).isEqualTo("RESUME");
  }

  @Test
  void theDailyScreenTurnsOverWithTheDate() {
    TimeZone usual = TimeZone.getDefault();
    try {
      TimeZone.setDefault(TimeZone.getTimeZone("GMT-12"));
      Player player = new Player(home).choose("MODES").choose("TODAY");
      Screen yesterday = player.tick(5).runner.screen();
      assertThat(player.tick(5).runner.screen()).isSameAs(yesterday);

      TimeZone.setDefault(TimeZone.getTimeZone("GMT+12"));

      assertThat(player.tick(1).runner.screen())
          .isInstanceOf(DailyScreen.class)
          .isNotSameAs(yesterday);
    } finally {
      TimeZone.setDefault(usual);
    }
  }

  @ParameterizedTest
  @CsvSource({"2027-01-01, true", "2027-01-02, true", "2027-01-03, false"})
  void aDailyRunCountsForAStreakUntilTheNextDay(String finished, boolean counts) {
    Board board = Daily.setup(LocalDate.of(2027, 1, 1)).board(TestGames.named("bricks"));

    assertThat(!Daily.isLate(new Score(board, "A", 1, 1, false, finished))).isEqualTo(counts);
  }

  @Test
  void theRetryKeyWorksOnTheResultScreen() {
    Player player =
        new Player(home)
            .start("bricks", setup -> setup.fromLevel(3))
            .lose()
            .tick(75)
            .press(KeyEvent.VK_F5);
    assertThat(player.session().statusLine()).contains(" state=playing level=3 ");
    assertThat(player.session().setup().practice()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"blaster, voyage, 2", "invaders, onslaught, 10"})
  void practiceOfABossBeginsWithItAndSoDoesItsRetry(String game, String mode, int level) {
    Player player =
        new Player(home)
            .start(
                game,
                setup ->
                    setup.withMode(mode).practising(level).fromCheckpoint(level, World.AT_BOSS));
    assertThat(player.playWell(Ticks.of(8)).status("boss_phase")).isEqualTo("1");
    assertThat(player.press(KeyEvent.VK_F5).playWell(Ticks.of(8)).status("boss_phase"))
        .isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource({"blaster, voyage, 3, 'magnet,shield'", "invaders, onslaught, 12, 'drone,flak'"})
  void aContinueAndARetryKeepTheUpgrades(String game, String mode, int level, String owned) {
    List<String> ids = List.of(owned.split(",", -1));
    Player player =
        new Player(home)
            .start(game, setup -> setup.withMode(mode).fromLevel(level).bringing(List.of(ids)))
            .tick(5);
    assertThat(player.press(KeyEvent.VK_F5).session().world().upgrades().get(0))
        .containsExactlyInAnyOrderElementsOf(ids);
    Session lost =
        player
            .start(game, setup -> setup.withMode(mode).fromLevel(level).bringing(List.of(ids)))
            .lose()
            .session();
    assertThat(
            new Session(
                    lost.game(), Setup.restore(NextRuns.continueOf(lost).orElseThrow().snapshot()))
                .world()
                .upgrades()
                .get(0))
        .containsExactlyInAnyOrderElementsOf(ids);
  }

  @ParameterizedTest
  @CsvSource({"blaster, voyage, 1", "invaders, onslaught, 5"})
  void practiceOfABossEndsWithIt(String game, String mode, int level) {
    Session run =
        new Session(
            TestGames.named(game),
            Setup.of(1, mode, Difficulty.NORMAL)
                .practising(level)
                .fromCheckpoint(level, World.AT_BOSS));
    run.letBotPlay(true);
    IntStream.range(0, Ticks.of(150)).forEach(tick -> run.tickIdle());
    assertThat(run.statusLine()).contains(" state=won level=" + level + " ");
  }
}
