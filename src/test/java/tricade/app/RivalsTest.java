package tricade.app;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_R;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.content.FileNames;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Medal;
import tricade.core.Skill;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.log.Entry;
import tricade.play.log.Segment;
import tricade.play.record.DailyHistory;
import tricade.play.record.MedalScores;
import tricade.play.record.ReplayShelves;
import tricade.play.record.ReplayShelves.Shelf;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.Session;
import tricade.play.run.Slot;
import tricade.store.Disk;
import tricade.testing.Homes;
import tricade.testing.TestGames;
import tricade.ui.Button;

class RivalsTest {
  @TempDir Path home;
  @TempDir Path elsewhere;

  private static Replay botsRun(String game, String mode, int ticks) {
    Session run =
        new Session(TestGames.named(game), Setup.of(77, mode, Difficulty.HARD).withMode(mode));
    run.letBotPlay(Skill.AVERAGE);
    IntStream.range(0, ticks).forEach(tick -> run.tickIdle());
    return Replay.of(run).by("Zoë");
  }

  private static ReplayShelves shelves(Player player) {
    return new ReplayShelves(player.files.replays(), player.files.scores());
  }

  private static List<String> names(Player player, Shelf shelf) {
    return shelves(player).list(shelf).stream().map(ReplayShelves.Item::name).toList();
  }

  private Player racing(Replay replay) {
    Player player = new Player(home);
    player.navigator.show(player.wiring.replay(replay));
    return player.choose("RACE");
  }

  private static Player atReplays(Player player) {
    player.navigator.show(player.wiring.replays(null));
    return player.tick(1);
  }

  static Stream<Arguments> modes() {
    return TestGames.ids().stream()
        .flatMap(id -> TestGames.named(id).modes().stream().map(mode -> Arguments.of(id, mode)));
  }

  @ParameterizedTest
  @MethodSource("modes")
  void theRivalsOwnInputTiesTheRaceAtEveryTick(String game, String mode) {
    Replay replay = botsRun(game, mode, 700);
    Session run = Race.start(TestGames.named(game), replay);
    Race race = Race.of(run).orElseThrow();
    for (Segment segment : replay.segments()) {
      for (Entry entry : segment.content().entries()) {
        run.tick(((Entry.Tick) entry).players());
        race.follow();
        assertThat(race.lead()).isZero();
      }
    }
    assertThat(run.statusLine()).isEqualTo(replay.result());
    assertThat(race.points()).isEqualTo(race.finish());
    assertThat(race.verdict()).isEqualTo(Race.Verdict.TIED);
    new ReplayPlayer(List.of(run.game()), Replay.parse(race.answer().bytes())).verify();
  }

  @Test
  void aRaceLeavesOnlyItsAnswerWhichNamesBothPlayers() {
    Player player = racing(botsRun("invaders", "classic", 3000)).lose();
    assertThat(names(player, Shelf.SAVED)).as("before any name is typed").hasSize(1);
    Race race = Race.of(player.session()).orElseThrow();
    assertThat(race.verdict()).isEqualTo(Race.Verdict.LOST);
    player.tick(120).type("Kim").choose("SHOW THE ANSWER");
    assertThat(player.screen()).isEqualTo("ReplaysScreen");
    assertThat(shelves(player).list(Shelf.SAVED))
        .singleElement()
        .extracting(item -> item.read().credit())
        .isEqualTo(
            new Replay.Credit("Kim", Optional.of(new Replay.Raced("Zoë", race.finish().own()))));
    assertThat(player.files.scores().boards()).isEmpty();
    assertThat(player.saved("invaders")).isEmpty();
    assertThat(new Player(home).start("invaders").lose().files.scores().lastName(1))
        .isEqualTo("Kim");
  }

  @Test
  void aRaceIsContinuedBesideTheOrdinaryRunAndCannotBeRewound() {
    new Player(home).start("bricks").playWell(200).runner.close();
    Player first =
        racing(botsRun("bricks", TestGames.named("bricks").packMode(), 2000))
            .playWell(900)
            .press(VK_R);
    assertThat(first.screen()).isEqualTo("PlayScreen");
    int lead = Race.of(first.session()).orElseThrow().lead();
    first.runner.close();
    Player later = new Player(home);
    assertThat(later.saved("bricks"))
        .extracting(run -> run.slot().kind())
        .containsExactly(Slot.Kind.RACE, Slot.Kind.MODE);
    later.press(VK_ENTER).choose("CONTINUE");
    assertThat(Race.of(later.session()).orElseThrow())
        .extracting(Race::lead, Race::rivalName)
        .containsExactly(lead, "Zoë");
    later.press(VK_ESCAPE).choose("RESTART").choose("DISCARD AND RESTART");
    assertThat(later.session().rival()).isPresent();
    assertThat(later.status("tick")).isEqualTo("0");
  }

  @Test
  void aSavedRaceWhoseRivalIsDamagedIsSetAside() {
    racing(botsRun("invaders", "classic", 200)).playWell(60).runner.close();
    Path file = home.resolve("runs").resolve(Disk.list(home.resolve("runs")).get(0));
    JsonObject run = Homes.json(file);
    run.getAsJsonObject("rival").addProperty("replay", "AAAA");
    Homes.write(file, run.toString());
    assertThat(new Player(home).press(VK_ENTER).tick(1).wiring.notices().waiting())
        .singleElement()
        .asString()
        .contains("is not a Tricade replay");
    assertThat(Path.of(file + ".damaged")).usingCharset(UTF_8).hasContent(run.toString());
  }

  @Test
  void aLostBoutCountsAgainstTheRacer() {
    Session run = Race.start(TestGames.named("bricks"), botsRun("bricks", "duel", 10));
    Race race = Race.of(run).orElseThrow();
    while (run.world().concededPoints().orElseThrow() == 0) {
      run.tick(List.of(Controls.steer(0, -1, run.world().status().tick() % 60 == 0)));
    }
    race.follow();
    assertThat(race.lead()).isEqualTo(run.world().status().score() - 1);
  }

  @Test
  void theConsoleEndsARace() {
    Session run =
        Race.start(
            TestGames.named("bricks"),
            botsRun("bricks", TestGames.named("bricks").packMode(), 100));
    run.prepare(List.of("set", "lives", "9")).perform();
    assertThat(run.rival()).isEmpty();
    assertThat(run.slot().kind()).isEqualTo(Slot.Kind.CONSOLE);
  }

  @Test
  void aReceivedReplayIsKeptOnceAndComesBackFromTheTrashToItsShelf() {
    Path sent = elsewhere.resolve("Zoë's best.REPLAY");
    Disk.write(sent, botsRun("blaster", "endless", 100).bytes());
    Player player = new Player(home);
    shelves(player).receive(sent);
    shelves(player).receive(sent);
    atReplays(player).choose("RENAME").type("a/b: final").press(VK_ENTER);
    assertThat(names(player, Shelf.RECEIVED)).containsExactly(FileNames.safe("a/b: final"));
    player.choose("SHOW FOLDER").choose("DELETE");
    assertThat(player.shownFolders).containsExactly(home.resolve("replays/received"));
    assertThat(names(player, Shelf.RECEIVED)).isEmpty();
    assertThat(shelves(player).restore(shelves(player).list(Shelf.TRASH).get(0)))
        .hasParentRaw(home.resolve("replays/received"))
        .hasSameBinaryContentAs(sent);
  }

  @Test
  void noRenameOrDeletionWritesOverAnother() {
    Player player = new Player(home);
    ReplayShelves shelves = shelves(player);
    for (int ticks = 10; ticks <= 40; ticks += 10) {
      Disk.write(
          home.resolve("replays/new.replay"),
          botsRun("bricks", TestGames.named("bricks").packMode(), ticks).bytes());
      ReplayShelves.Item item =
          shelves.list(Shelf.SAVED).stream()
              .filter(each -> each.name().equals("new"))
              .findFirst()
              .orElseThrow();
      if (ticks <= 20) {
        shelves.rename(item, "same");
      } else {
        shelves.trash(item, "");
      }
    }
    shelves.list(Shelf.TRASH).forEach(shelves::restore);
    assertThat(shelves.list(Shelf.SAVED))
        .extracting(item -> item.read().ticks())
        .containsExactlyInAnyOrder(10, 20, 30, 40);
  }

  @Test
  void aBestReplayCarriesTheNameOnItsBoardIntoTheTrashAndBack() {
    Player player =
        new Player(home)
            .start("invaders")
            .lose()
            .tick(120)
            .type("Kim")
            .choose("SAVE SCORE")
            .choose("REPLAYS")
            .choose("DELETE");
    assertThat(shelves(player).list(Shelf.BEST)).isEmpty();
    assertThat(shelves(player).list(Shelf.TRASH))
        .extracting(item -> item.read().credit().player())
        .containsExactly("Kim");
    assertThat(player.files.scores().boards()).hasSize(1);
    shelves(player).restore(shelves(player).list(Shelf.TRASH).get(0));
    assertThat(shelves(player).list(Shelf.BEST)).hasSize(1);
    assertThat(home.resolve("replays/trash/best")).isEmptyDirectory();
  }

  @Test
  void aDamagedReplayIsListedAndSaysWhyItCannotBeRaced() {
    Disk.write(home.resolve("replays/broken.replay"), "nothing");
    Player player = atReplays(new Player(home)).choose("RACE");
    assertThat(player.screen()).isEqualTo("ReplaysScreen");
    assertThat(player.wiring.notices().waiting())
        .singleElement()
        .asString()
        .contains("broken.replay", "not a Tricade replay");
  }

  @Test
  void yesterdaysRunPlayedTodayIsLateAndMendsNoStreak() {
    LocalDate yesterday = Daily.today().minusDays(1);
    Player player = new Player(home);
    Game game = player.wiring.game("invaders");
    player.launcher.start(game, Daily.beginning(Daily.today()));
    player.type(" ").tick(100).runner.screen().save();
    player.navigator.show(player.wiring.daily(game, yesterday));
    player.choose("PLAY LATE").lose();
    DailyHistory history = new DailyHistory(player.files.scores(), game);
    assertThat(history.best(yesterday))
        .hasValueSatisfying(score -> assertThat(Daily.isLate(score)).isTrue());
    assertThat(history.streak(Daily.today())).isZero();
    assertThat(player.saved("invaders")).as("today's own").hasSize(1);
  }

  @Test
  void anUnfinishedRunOfAnEarlierDayIsContinuedFromItsOwnDayAlone() {
    LocalDate earlier = Daily.today().minusDays(5);
    Player player = new Player(home);
    Game game = player.wiring.game("invaders");
    player.launcher.start(game, Daily.setup(earlier));
    player.type(" ").tick(100).runner.screen().save();
    player.navigator.show(player.wiring.daily(game, Daily.today()));
    assertThat(player.focused()).isEqualTo("PLAY");
    player.navigator.show(player.wiring.daily(game, earlier));
    assertThat(player.focused()).isEqualTo("CONTINUE");
    assertThat(player.files.savedRuns().main(game)).isPresent();
  }

  @Test
  void theListFollowsItsFolder() {
    Player player = atReplays(new Player(home));
    Disk.write(home.resolve("replays/new.replay"), botsRun("invaders", "classic", 10).bytes());
    assertThat(player.tick(61).buttons()).extracting(Button::label).contains("RACE");
    Disk.delete(home.resolve("replays/new.replay"));
    assertThat(player.tick(61).buttons()).extracting(Button::label).doesNotContain("RACE");
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aLateRunPlaysAsItDidOnItsDay(String id) {
    LocalDate day = LocalDate.of(2026, 3, 1);
    assertThat(
            Stream.of(Daily.setup(day), Daily.beginning(day))
                .map(setup -> new Session(TestGames.named(id), setup).world().snapshot())
                .distinct())
        .hasSize(1);
  }

  @Test
  void eachBotsDailyScoreEarnsAMedalOfItsOwn() {
    Game game = TestGames.named("bricks");
    Setup setup = Daily.setup(LocalDate.of(2027, 1, 5));
    MedalScores medals = MedalScores.play(game, setup, () -> true).orElseThrow();
    assertThat(
            Skill.ALL.stream()
                .map(
                    skill -> {
                      Session run = new Session(game, setup);
                      run.letBotPlay(skill);
                      while (!run.ended()) {
                        run.tickIdle();
                      }
                      return medals.medalFor(run.world().status().score());
                    }))
        .containsExactlyInAnyOrder(Medal.BRONZE, Medal.SILVER, Medal.GOLD);
    assertThat(medals.medalFor(medals.bronze() - 1)).isEqualTo(Medal.NONE);
    assertThat(MedalScores.play(game, setup, () -> false)).isEmpty();
  }
}
