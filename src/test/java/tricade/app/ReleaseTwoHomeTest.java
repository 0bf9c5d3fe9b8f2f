package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.text.LevelType;
import tricade.core.Difficulty;
import tricade.core.Medal;
import tricade.editor.shell.document.Drafts;
import tricade.editor.shell.document.Trash;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.Score;
import tricade.store.pack.Library;
import tricade.testing.TestGames;

/**
 * A home folder that commit e548a1e wrote has to open whole in every later release. Its files name
 * another path than the one that it is opened at, as after a move to a new machine. Never edit it.
 */
class ReleaseTwoHomeTest {
  static final Path FIXTURE = Path.of("src/test/resources/release-2-home");

  @TempDir Path home;

  @BeforeEach
  void copyTheFixture() throws IOException {
    try (Stream<Path> files = Files.walk(FIXTURE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Disk.write(home.resolve(FIXTURE.relativize(file).toString()), Files.readAllBytes(file));
      }
    }
  }

  @AfterEach
  void nothingWasSetAside() throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      assertThat(files).noneMatch(file -> file.toString().contains(".damaged"));
    }
  }

  @Test
  void everyUnfinishedRunGoesOnAndStillCounts() {
    Player player = new Player(home);

    assertThat(
            player.wiring.games().stream()
                .flatMap(game -> player.files.savedRuns().of(game).stream())
                .map(kept -> player.files.savedRuns().restore(kept).orElseThrow()))
        .allMatch(session -> session.standing().counts())
        .extracting(
            session -> session.game().id() + " " + session.setup().mode(),
            session -> session.world().status().score())
        .containsExactlyInAnyOrder(
            tuple("blaster voyage", 73450),
            tuple("blaster daily", 16780),
            tuple("invaders onslaught", 10390),
            tuple("invaders daily", 1620),
            tuple("bricks arcade", 497),
            tuple("bricks shuffle", 4),
            tuple("bricks daily", 2));
    assertThat(player.wiring.notices().waiting()).isEmpty();
  }

  @Test
  void everyScoreHasItsBoardAndAReplayThatVerifies() {
    Player player = new Player(home);
    List<Score> scores =
        player.files.scores().boards().stream()
            .flatMap(board -> player.files.scores().ranking(board).stream())
            .toList();

    assertThat(scores)
        .extracting(Score::name, Score::points, score -> score.board().players())
        .containsExactly(tuple("ADA", 35, 1), tuple("TEAM", 150, 2), tuple("TEAM", 808, 1));
    for (Score score : scores) {
      ReplayPlayer playback =
          new ReplayPlayer(
              TestGames.ALL, Replay.read(player.files.replays().find(score).orElseThrow()));
      playback.verify();
      assertThat(playback.session().world().status().score()).isEqualTo(score.points());
    }
  }

  @Test
  void medalsProgressAndOptionsAreThere() {
    Player player = new Player(home);

    assertThat(
            player
                .files
                .records()
                .best(
                    TestGames.named("blaster"),
                    Setup.of(1, "voyage", Difficulty.NORMAL),
                    "voyage 1"))
        .contains(new LevelRecords.Best(Medal.GOLD, 11537, 65110));
    assertThat(player.files.progress().reached(TestGames.named("invaders"), "onslaught"))
        .isEqualTo(6);
    assertThat(player.files.settings().musicVolume).isEqualTo(40);
  }

  @Test
  void thePackItsDraftAndTheTrashAreThere() {
    assertThat(
            new Library<>(LevelType.LEVELS, new Home(home))
                .entry("Caves")
                .orElseThrow()
                .pack()
                .levels())
        .hasSize(2);
    assertThat(new Drafts(new Home(home), Assertions::fail).orphans())
        .singleElement()
        .matches(orphan -> orphan.document().title().equals("Half done"));
    assertThat(new Trash(new Home(home)).items())
        .extracting(Trash.Item::title)
        .containsExactly("Ball Games");
  }
}
