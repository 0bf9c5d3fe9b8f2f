package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Medal;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Frame;
import tricade.input.PadKey;
import tricade.invaders.InvadersWorld;
import tricade.play.Game;
import tricade.play.achievement.Achievements;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Deed;
import tricade.play.achievement.Ledger;
import tricade.play.achievement.Skins;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.store.Board;
import tricade.store.Home;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.testing.Homes;
import tricade.testing.TestGames;

/** What earns and what counts, how it is kept, and how it is shown. */
class AchievementsTest {
  private static final Path SAMPLE = Path.of("src/test/resources/formats/achievements-1.json");
  private static final Game INVADERS = TestGames.named("invaders");
  private static final Game BRICKS = TestGames.named("bricks");

  @TempDir Path home;

  private Path file() {
    return home.resolve("achievements.json");
  }

  private Ledger stored() {
    return Achievements.read(new Home(home), Career.CATALOGUE);
  }

  private static long aliens(Ledger ledger) {
    return ledger.statistics().getOrDefault("invaders.aliens", 0L);
  }

  /** In the first level of Classic or Siege. */
  private static int killed(Session run) {
    return 55 - ((InvadersWorld) run.world()).invaders().size();
  }

  private static Player classic(Player player) {
    return player.start("invaders", setup -> setup.withMode("classic"));
  }

  @Test
  void aRewindTakesBackWhatWasCountedEvenIfThatWasSaved() {
    Career career = new Career().start("invaders", Career.of("siege", 1));
    for (int i = 0; i < 4; i++) {
      career.play(6).watch.save();
      career.rewind(Ticks.of(4));
    }
    career.play(1).watch.save();
    Ledger ledger = career.achievements.ledger();
    assertThat(aliens(ledger)).isPositive().isEqualTo(killed(career.session));
    assertThat(ledger.timePlayed(INVADERS)).hasSeconds(9);
  }

  @Test
  void theSameGrazesAgainAndAgainAreNoProgress() {
    Career career =
        new Career().start("blaster", Career.of("voyage", 1).fromCheckpoint(1, World.AT_BOSS));
    career.play(60, career::bot, () -> career.progress("close_shave") == 2);
    for (int i = 0; i < 30; i++) {
      career.rewind(1).play(1, career::bot, () -> career.session.statusLine().contains("grazes=2"));
    }
    assertThat(career.progress("close_shave")).isEqualTo(2);
  }

  @Test
  void aLostRunThatIsRewoundHasEndedOnlyOnce() {
    Career career = new Career().start("invaders", Career.of("siege", 1)).arrange("set lives 1");
    for (int i = 0; i < 2; i++) {
      career.rewind(30).play(300, () -> Controls.steer(0.01, 0, false), () -> false).watch.save();
    }
    assertThat(career.achievements.ledger().statistics())
        .containsEntry("invaders.runs", 1L)
        .containsEntry("invaders.lives_lost", 1L);
  }

  @Test
  void aRewoundRunEarnsAllButWhatAsksForNoSlipAndAnAssistedOneAll() {
    Career rewound =
        new Career()
            .start("bricks", Career.of("arcade", 1))
            .play(1)
            .rewind(5)
            .earn("second_thoughts", 120);
    assertThat(rewound.session.world().lastResult().orElseThrow().medal()).isEqualTo(Medal.GOLD);
    assertThat(rewound.progress("gold_standard")).isZero();
    Career assisted = new Career().start("invaders", Career.of("classic", 1));
    assisted.session.markAssisted();
    assisted.earn("deadeye", 30);
  }

  @Test
  void whatIsPlayedAgainAfterAKillOrAQuitIsCountedOnce() {
    Player first =
        new Player(home).start("invaders", setup -> setup.withMode("siege")).playWell(900);
    assertThat(aliens(stored())).isPositive().isLessThan(killed(first.session()));
    for (int launch = 0; launch < 2; launch++) {
      Player next = new Player(home);
      next.launcher.resume(next.files.savedRuns().of(next.wiring.game("invaders")).get(0));
      next.press(VK_SPACE).playWell(200).runner.close();
      assertThat(aliens(stored())).isEqualTo(killed(next.session()));
      assertThat(stored().statistics())
          .containsEntry("invaders.ticks", (long) next.session().world().status().tick());
    }
  }

  @Test
  void theConsoleBotsPreviewsAndReplaysEarnAndCountNothing() {
    Player player = classic(new Player(home).tick(300));
    player.session().letBotPlay(true);
    player.tick(1000);
    assertThat(player.status("level")).isEqualTo("2");
    Replay replay = Replay.of(player.session());
    classic(player)
        .press(VK_F1)
        .command("set lives 1")
        .press(VK_F1)
        .playWell(1200)
        .runner
        .screen()
        .save();
    assertThat(player.status("level")).isEqualTo("2");
    player.navigator.show(player.wiring.replay(replay));
    player.tick(1000);
    Session takenOver =
        Session.restore(
            INVADERS,
            Career.with(
                Standing.TAKEN_OVER, new Session(INVADERS, Career.of("classic", 1)).save()));
    player.launcher.play(takenOver);
    player.playWell(1200).runner.close();
    assertThat(player.status("level")).isEqualTo("2");
    assertThat(file()).doesNotExist();
  }

  @Test
  void aFreshRunThatTheConsoleStartsIsCountedFromItsBeginning() {
    Player player = classic(new Player(home)).playWell(300);
    int before = killed(player.session());
    player.press(VK_F1).command("set mode siege").press(VK_F1).playWell(200).runner.close();
    assertThat(aliens(stored())).isEqualTo(before + killed(player.session()));
  }

  @Test
  void twoRunningCopiesKeepEachOthersAndWhatALaterReleaseWrote() {
    Homes.write(file(), Homes.text(SAMPLE));
    Homes.edit(
        file(),
        json -> {
          Homes.at(json, "earned").addProperty("of_a_later_release", "2030-01-01");
          Stream.of("", "headway/close_shave", "runs/0")
              .forEach(place -> Homes.at(json, place).addProperty("later", place));
        });
    Player one = classic(new Player(home)).playWell(200);
    Player other = classic(new Player(home)).playWell(300);
    one.files.achievements().note(Deed.of(Deed.Kind.EXPORTED));
    other.files.achievements().note(Deed.of(Deed.Kind.TESTED));
    one.runner.close();
    other.runner.close();
    assertThat(aliens(stored())).isEqualTo(killed(one.session()) + killed(other.session()));
    assertThat(stored().earned())
        .containsKeys("of_a_later_release", "special_delivery", "own_medicine");
    assertThat(Stream.of("", "headway/close_shave", "runs/0"))
        .allMatch(place -> Homes.at(Homes.json(file()), place).has("later"));
  }

  @Test
  void statsPrintsTheSampleOfTheFirstFormat() {
    Homes.write(file(), Homes.text(SAMPLE));
    Shell stats = Shell.run(home, "", "--language", "de", "stats");
    assertThat(stats.out())
        .containsPattern("Time played +1:02:03")
        .containsPattern("Bricks broken +1234")
        .containsPattern("Chain Reaction +earned 2026-12-31")
        .containsPattern("Rogues' Gallery +2 of 4")
        .endsWith("\nachievements=2 achievements_total=" + Career.CATALOGUE.all().size() + "\n");
    assertThat(Homes.files(home)).containsExactly(file());
  }

  @Test
  void statsMakesNoHomeAndLeavesADamagedFileWhereItIs() {
    assertThat(Shell.run(home.resolve("none"), "", "stats").out()).contains("\nachievements=0 ");
    assertThat(home).isEmptyDirectory();
    Homes.write(file(), "{");
    Shell stats = Shell.run(home, "", "stats");
    assertThat(stats.status()).isEqualTo(1);
    assertThat(stats.err()).contains("achievements.json is damaged");
    assertThat(Homes.files(home)).containsExactly(file());
  }

  @Test
  void whatAHomeOfReleaseTwoProvesIsGrantedQuietlyAndOnce() {
    Homes.install(2, home, home.toString());
    assertThat(Shell.run(home, "", "stats").out()).contains("\nachievements=2 ");
    assertThat(file()).doesNotExist();
    for (int launch = 0; launch < 2; launch++) {
      Achievements achievements = new Player(home).files.achievements();
      Ledger ledger = achievements.ledger();
      assertThat(ledger.earned()).containsOnlyKeys("clean_sweep", "bricklayer");
      assertThat(Stream.of("gold_standard", "big_game").map(Career::named).map(ledger::progress))
          .containsExactly(2, 1);
      assertThat(ledger.statistics()).containsEntry("invaders.runs", 2L);
      assertThat(achievements.takeNews()).isEmpty();
      assertThat(file()).exists();
    }
  }

  @Test
  void wonRunsProveTheirModesButNotInPracticeOrAPack() {
    Scores scores = new Player(home).files.scores();
    for (Board board :
        List.of(
            new Board("bricks", "arcade", "Mine", Difficulty.NORMAL),
            new Board("blaster", "voyage", "Practice", Difficulty.NORMAL),
            new Board("invaders", "onslaught", "", Difficulty.EASY),
            new Board("blaster", "daily", "2026-12-01", Difficulty.NORMAL))) {
      scores.record(new Score(board, "ADA", 1, 1, true, "2026-12-01"));
    }
    assertThat(stored().earned()).containsOnlyKeys("homecoming", "daily_bread");
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void inPlayAnAnnouncementKeepsToTheFootAndOutOfAGameThatPlaysThere(String game, String mode) {
    Player player = new Player(home).start(game, setup -> setup.withMode(mode)).playWell(30);
    player.files.achievements().note(Deed.of(Deed.Kind.EXPORTED));
    assertThat(rowsCovered(player.tick(30)))
        .allMatch(row -> row >= Frame.HEIGHT - 12)
        .matches(rows -> rows.isEmpty() == game.equals("blaster"));
    assertThat(rowsCovered(player.press(VK_ESCAPE).tick(30)))
        .as("its plate, in the pause")
        .hasSizeGreaterThan(36);
    assertThat(rowsCovered(player.tick(Ticks.of(4)))).isEmpty();
  }

  private static List<Integer> rowsCovered(Player player) {
    Frame bare = new Frame();
    player.runner.screen().draw(bare);
    return IntStream.range(0, bare.pixels.length)
        .filter(i -> bare.pixels[i] != player.frame.pixels[i])
        .map(i -> i / Frame.WIDTH)
        .distinct()
        .boxed()
        .toList();
  }

  @Test
  void aLookIsChosenOnTheScreenOnceItIsUnlockedAndOutlastsTheProgram() {
    Homes.write(file(), Homes.text(SAMPLE).replace("\"ball\": \"comet\"", ""));
    Player player = new Player(home);
    player.navigator.show(player.wiring.achievements());
    assertThat(player.press(PadKey.LEFT_SHOULDER).focused()).isEqualTo("STATISTICS");
    player.press(PadKey.RIGHT_SHOULDER, PadKey.RIGHT_SHOULDER, VK_DOWN, VK_RIGHT, VK_ENTER);
    assertThat(stored().looks()).as("the paddle's is locked").isEmpty();
    player.press(VK_DOWN, VK_ENTER, VK_ESCAPE);
    assertThat(player.screen()).isEqualTo("MenuScreen");
    assertThat(new Player(home).tick(1).frame.skins()).isEqualTo(Map.of("ball", "comet"));
  }

  @Test
  void everyLookIsUnlockedBySomethingAndShowsInPlay() {
    for (Catalogue.OfGame own : Career.CATALOGUE.games()) {
      Session run = new Session(own.game(), Career.of(own.game().featuredMode(), 1));
      IntStream.range(0, 40).forEach(tick -> run.tickIdle());
      for (Skins<?> skins : own.skins()) {
        assertThat(skins.all().stream().skip(1))
            .hasSizeGreaterThanOrEqualTo(3)
            .allMatch(skin -> Career.CATALOGUE.unlocking(skin).isPresent());
        assertThat(
                skins.all().stream()
                    .map(
                        skin -> {
                          Frame frame = new Frame();
                          frame.setSkins(Map.of(skins.part(), skin.id()));
                          run.view().draw(frame);
                          frame.flatten();
                          return Arrays.hashCode(frame.pixels);
                        }))
            .doesNotHaveDuplicates();
      }
    }
  }

  @Test
  void thePlotFollowsTheKeysWhateverTheScoresAre() {
    Player player = new Player(home);
    for (int points : List.of(0, Integer.MAX_VALUE, 70)) {
      player
          .files
          .scores()
          .record(
              new Score(Career.of("arcade", 1).board(BRICKS), "ADA", points, 1, false, "some day"));
    }
    List<String> written = new ArrayList<>();
    Frame frame =
        new Frame() {
          @Override
          protected void lettered(String text, int x, int y, int scale) {
            written.add(text);
          }
        };
    player.navigator.show(player.wiring.achievements());
    player.choose("STATISTICS").runner.draw(frame);
    assertThat(written).contains("Best: 2,147,483,647", "70 • ADA").doesNotContain("0 • ADA");
    player.press(VK_DOWN, VK_DOWN, VK_DOWN, VK_LEFT, VK_LEFT, VK_LEFT).runner.draw(frame);
    assertThat(written).contains("0 • ADA");
  }
}
