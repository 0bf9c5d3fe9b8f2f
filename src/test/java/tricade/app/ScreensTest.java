package tricade.app;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.Pack;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.run.RunPainter;
import tricade.play.run.Slot;
import tricade.play.run.Standing;
import tricade.play.run.WorldCommands;
import tricade.play.save.Progress;
import tricade.store.Board;
import tricade.store.Disk;
import tricade.store.Score;
import tricade.testing.Desktop;
import tricade.testing.Levels;
import tricade.ui.Button;

class ScreensTest {
  @TempDir Path home;

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aLostRunIsRecordedUnderItsNameAndTheNextStartsAfresh(String game) {
    Player player = new Player(home).start(game);
    String lives = player.status("lives");
    Board board = player.lose().session().board();
    int score = player.session().world().status().score();
    IntStream.range(0, 20).forEach(i -> player.type(" s").press(VK_ENTER).tick(5));
    assertThat(player.screen()).as("hammering skips nothing").isEqualTo("ResultScreen");
    player.tick(75).type("Pad Zoëx").press(KeyEvent.VK_BACK_SPACE, VK_ENTER);
    assertThat(player.screen()).isEqualTo("ScoresScreen");
    assertThat(new Player(home).files.scores().ranking(board))
        .singleElement()
        .matches(run -> run.name().equals("Pad Zoë") && run.points() == score);
    assertThat(player.press(VK_ENTER).session().statusLine())
        .contains("tick=0 ", "score=0 ", "lives=" + lives);
  }

  @Test
  void theReminderOfTheControlsLeavesTheLevelsNameAndAuthorInView() {
    Level level = LevelReader.read("test", "name: Gappy\nauthor: Jog\n[bricks]\nR").levelOrThrow();
    Player player = new Player(home).startBricks(1, level);
    player.tick(30);
    Frame bare = new Frame();
    RunPainter.draw(bare, player.session(), 0, false);
    assertThat(player.frame.pixels).as("the reminder shows").isNotEqualTo(bare.pixels);
    assertThat(
            IntStream.range(0, bare.pixels.length)
                .filter(
                    i ->
                        bare.pixels[i] == Palette.WHITE && player.frame.pixels[i] != Palette.WHITE))
        .isEmpty();
  }

  @Test
  void aLostMissionIsRetriedFromItsLevelWithTheScoreAtZero() {
    Player player = new Player(home).start("blaster");
    player.session().letBotPlay(true);
    while (!player.status("level").equals("2")) {
      player.tick(60);
    }
    player.session().letBotPlay(false);
    assertThat(player.lose().tick(40).press(KeyEvent.VK_RIGHT, VK_ENTER).session().statusLine())
        .contains("level=2 score=0 lives=12 ");
  }

  @Test
  void onlyRoundsThatWereReachedCanBePractised() {
    Player player = new Player(home).press(KeyEvent.VK_DOWN, VK_ENTER).type("ember heart");
    Desktop.await("a refusal", () -> !player.press(VK_ENTER).wiring.notices().waiting().isEmpty());
    Progress.FORMAT.write(home.resolve("progress.json"), new Progress.Stored(8, 0, 0));
    Player later = new Player(home).press(KeyEvent.VK_DOWN, VK_ENTER).type("ember heart");
    Desktop.await("the round starts", () -> later.press(VK_ENTER).screen().equals("PlayScreen"));
    assertThat(later.session().world().objective().get(0)).endsWith("Ember Heart");
    assertThat(later.session().slot().kind()).isEqualTo(Slot.Kind.PRACTICE);
  }

  @Test
  void aLevelWithWalledInBricksCanBeLeftAtNoCost() {
    Player player =
        new Player(home)
            .start(
                "bricks",
                setup ->
                    setup.withLevels(
                        Pack.of(
                            LevelType.LEVELS, "Test", List.of(Levels.of("RE/E"), Levels.of("R"))),
                        1));
    assertThat(player.press(VK_ESCAPE, KeyEvent.VK_DOWN, VK_ENTER).session().statusLine())
        .contains("state=playing level=2 score=0 lives=3");
    assertThat(WorldCommands.offers(player.session())).isEmpty();
    assertThat(player.session().standing()).isEqualTo(Standing.RANKED);
  }

  @Test
  void closingTheWindowAtTheResultStillRecordsTheRun() {
    Player player = new Player(home).start("bricks").lose();
    player.runner.close();
    assertThat(new Player(home).files.scores().ranking(player.session().board()))
        .extracting(Score::name)
        .containsExactly("PLAYER");
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aMinuteOfPauseChangesNothing(String game) {
    Player player = new Player(home).start(game).press(KeyEvent.VK_SPACE).tick(30);
    String before = player.session().statusLine();
    assertThat(player.press(KeyEvent.VK_P).tick(3600).status("state")).isEqualTo("paused");
    assertThat(player.press(VK_ESCAPE).session().statusLine()).isEqualTo(before);
  }

  @Test
  void aLevelTypedByHandIsFoundBySearchAndPlayed() {
    Disk.write(home.resolve("levels/mine.level"), "name: Zèbre\n[bricks]\nWW");
    Disk.write(home.resolve("levels/broken.level"), "§");
    Player player = new Player(home).press(KeyEvent.VK_DOWN, VK_ENTER).type("zebr");
    Desktop.await(
        "the level is listed", () -> player.press(VK_ENTER).screen().equals("PlayScreen"));
    assertThat(player.status("bricks")).isEqualTo("2");
    assertThat(player.session().board().pack()).isEqualTo("Zèbre");
  }

  @Test
  void aLostPackIsContinuedFromItsRoundOrStartedAfreshAndItsMedalIsKept() {
    Pack<Level> pack =
        Pack.of(
            LevelType.LEVELS,
            "Test",
            List.of(Levels.of("./././././././././RRRRRRRRRRRRR"), Levels.of("RE/E")));
    Player player = new Player(home).start("bricks", setup -> setup.withLevels(pack, 1));
    while (player.status("level").equals("1")) {
      player.playWell(1);
    }
    Player later = new Player(home);
    assertThat(
            later
                .files
                .records()
                .best(
                    later.wiring.game("bricks"),
                    player.session().setup(),
                    LevelWriter.fingerprint(pack.levels().get(0).withName("Renamed"))))
        .get()
        .matches(best -> best.ticks() > 0 && best.score() > 13);
    assertThat(player.lose().tick(40).choose("CONTINUE ROUND 2").session().statusLine())
        .contains("level=2 score=0 lives=3 ");
    player.tick(1).runner.close();
    assertThat(new Player(home).saved("bricks")).as("kept before it is steered").hasSize(1);
    assertThat(
            player
                .lose()
                .tick(40)
                .choose("START AFRESH")
                .choose("DISCARD AND START")
                .session()
                .statusLine())
        .contains("level=1 score=0 lives=3 ");
  }

  @Test
  void aShuffleIsTenLevelsThatItsSavedRunHolds() {
    Player player =
        new Player(home).start("bricks", setup -> setup.withMode("shuffle")).playWell(100);
    List<Level> levels = ((BricksWorld) player.session().world()).levels();
    assertThat(levels).hasSize(10).doesNotHaveDuplicates();
    Disk.write(home.resolve("levels/new.level"), "[bricks]\nRR");
    player.runner.close();
    assertThat(((BricksWorld) new Player(home).choose("CONTINUE").session().world()).levels())
        .extracting(Level::name)
        .isEqualTo(levels.stream().map(Level::name).toList());
  }

  @Test
  void turningToAnotherBoardDoesNotWaitForTheDisk() {
    Player player = new Player(home).choose("SCORES").press(KeyEvent.VK_UP);
    Button turner = player.buttons().get(2);
    int tasks = player.writerTasks;
    player.press(KeyEvent.VK_RIGHT);
    assertThat(player.buttons().get(2)).as("laid out anew").isNotSameAs(turner);
    assertThat(player.writerTasks).isEqualTo(tasks);
  }
}
