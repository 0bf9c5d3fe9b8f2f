package tricade.app;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_J;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.editor.Preferences;
import tricade.editor.shell.document.Drafts;
import tricade.play.run.Slot;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.Score;
import tricade.store.pack.Library;

/**
 * A home folder that commit 503583f wrote has to open whole in every later release. Never edit it.
 */
class ReleaseOneHomeTest {
  private static final Path FIXTURE = Path.of("src/test/resources/release-1-home");

  @TempDir Path home;

  @BeforeEach
  void copyTheFixture() throws IOException {
    try (Stream<Path> files = Files.walk(FIXTURE)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Disk.write(
            home.resolve(FIXTURE.relativize(file).toString()),
            Files.readString(file).replace("@HOME@", home.toString().replace('\\', '/')));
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
  void bothKeptRunsGoOnAsTheyDidInReleaseOne() {
    Player player = new Player(home);
    assertThat(player.saved("bricks"))
        .extracting(run -> run.slot().kind())
        .containsExactly(Slot.Kind.MODE, Slot.Kind.PRACTICE);
    assertThat(player.press(VK_ENTER, VK_ENTER).session().statusLine())
        .contains(
            "tick=9000 state=playing level=3 score=378 lives=4 paddle_x=904 paddle_width=96 paddle_speed=780 balls=3 held=0 ball_x=592.05 ball_y=363.02 ball_speed=492.8 ball_angle=103.14 bricks=24 enemies=0 effects=none boss_hits=0");
    assertThat(player.press(VK_SPACE).tick(200).session().statusLine())
        .contains(
            "tick=9200 ",
            "score=388 ",
            "ball_x=708.55 ball_y=258.84 ball_speed=510.4 ball_angle=322.77 bricks=18");
    player.runner.close();
    Player second = new Player(home).choose("CONTINUE").choose("CONTINUE", 1);
    assertThat(second.session().statusLine())
        .contains("tick=1500 ", "level=2 score=53 lives=3", "effects=laser");
    assertThat(second.press(VK_SPACE).tick(200).session().statusLine())
        .contains("tick=1700 ", "score=65 lives=2", "bricks=46 enemies=2");
    second.runner.close();
    assertThat(new Player(home).saved("bricks"))
        .extracting(run -> run.slot().kind(), run -> run.summary().score())
        .containsExactlyInAnyOrder(tuple(Slot.Kind.MODE, 388), tuple(Slot.Kind.PRACTICE, 65));
  }

  @Test
  void scoresOptionsProgressAndHistoryAreThere() {
    Player player = new Player(home);
    assertThat(
            player.files.scores().boards().stream()
                .flatMap(board -> player.files.scores().ranking(board).stream()))
        .extracting(Score::name)
        .containsExactly("ZOË", "MAX");
    assertThat(player.files.settings())
        .extracting("musicVolume", "scanlines")
        .containsExactly(30, true);
    assertThat(player.files.progress().reached(player.wiring.game("bricks"), "arcade"))
        .isEqualTo(3);
    assertThat(player.press(VK_F1, VK_UP, VK_ENTER, VK_F1).runner.console().scrollback())
        .contains("> help give");
    assertThat(player.start("bricks").press(VK_J).status("paddle_x")).isEqualTo("627");
    assertThat(player.wiring.notices().waiting()).isEmpty();
  }

  @Test
  void levelsDraftsAndTheEditorsLayoutAreThere() {
    Library<Level> library = new Library<>(LevelType.LEVELS, new Home(home));
    assertThat(library.find("Zèbre").levels().get(0).layout().brickCount()).isEqualTo(14);
    assertThat(library.entry("Night Sky").orElseThrow().pack().levels()).hasSize(7);
    assertThat(new Drafts(new Home(home), Assertions::fail).orphans())
        .singleElement()
        .matches(
            orphan ->
                orphan.document().as(LevelType.LEVELS).orElseThrow().level().layout().brickCount()
                        == 15
                    && orphan.document().file().isPresent());
    HomePaths paths = new HomePaths(new Home(home));
    assertThat(Preferences.format(paths).read(home.resolve("editor.json")).levels())
        .singleElement()
        .matches(level -> Files.exists(paths.fromStored(level.file()).orElseThrow()));
  }
}
