package tricade.app;

import static java.awt.event.KeyEvent.VK_ENTER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.core.Difficulty;
import tricade.editor.Preferences;
import tricade.editor.shell.document.Drafts;
import tricade.editor.shell.document.Trash;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.JsonFile;
import tricade.testing.Damage;
import tricade.testing.Homes;

/** No file in the home folder stops Tricade from starting, and none is lost by starting it. */
class DamagedHomeTest {
  private static final Path UNKNOWN_MODE = Path.of("src/test/resources/cases/unknown-mode.json");
  private static final Path RUN =
      Path.of("src/test/resources/release-2-runs/blaster-missions.json");

  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"unknown-mode.json", "blaster-1f.json"})
  void aRunOfAnUnknownModeIsNamedOnceAndLeftWhereItIs(String name) {
    Path file = home.resolve("runs").resolve(name);
    Homes.write(file, Homes.text(UNKNOWN_MODE));
    Player player = new Player(home).tick(1);
    assertThat(player.screen()).isEqualTo("MenuScreen");
    List<String> notices = player.wiring.notices().waiting();
    assertThat(notices)
        .containsExactly(
            name + " has the unknown mode 'pong'; it is left for a Tricade that can read it");

    player.wiring.notices().withdraw(notices);
    player.start("blaster").playWell(30).runner.close();
    assertThat(player.saved("blaster")).hasSize(1);
    assertThat(player.wiring.notices().waiting()).isEmpty();
    assertThat(file).hasSameBinaryContentAs(UNKNOWN_MODE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "\"format\": 2|\"format\": 99|is from a newer Tricade",
        "\"NORMAL\"|\"BRUTAL\"|has the unknown difficulty 'BRUTAL'",
        "\"CHASER\"|\"MOTH\"|'MOTH'",
        "\"players\": 1|\"players\": 2|has the unknown team mode 'missions'"
      })
  void soIsAnyOtherRunOfALaterRelease(String known, String later, String notice) {
    Path file = home.resolve("runs/blaster-1f.json");
    String text =
        Homes.text(RUN).replace("_console\": true", "_console\": false").replace(known, later);
    Homes.write(file, text);
    Player player = new Player(home);
    if (!player.saved("blaster").isEmpty()) {
      // What is inside the world shows only once the run is opened.
      player.press(VK_ENTER);
    }
    assertThat(player.screen()).isEqualTo("MenuScreen");
    assertThat(player.saved("blaster")).isEmpty();
    assertThat(player.wiring.notices().waiting())
        .singleElement()
        .asString()
        .contains("blaster-1f.json", notice, "it is left");
    assertThat(file).hasContent(text);
  }

  @ParameterizedTest
  @CsvSource({
    "settings.json, formats/settings-1.json",
    "scores.json, formats/scores-1.json",
    "history.json, formats/history-1.json",
    "progress-voyage.json, formats/progress-1.json",
    "records.json, formats/records-1.json",
    "bookmarks.json, formats/bookmarks-1.json",
    "ratings.json, formats/ratings-1.json",
    "achievements.json, formats/achievements-1.json",
    "continue.json, formats/continue-1.json",
    "runs/blaster-1f.json, release-2-runs/blaster-voyage-excavator.json"
  })
  void aFileOfTheGameThatIsDamagedInAnyWayIsReadOrKept(String name, String sample) {
    JsonObject whole = Homes.json(Path.of("src/test/resources", sample));
    if (name.equals("settings.json")) {
      whole.add(
          "window",
          JsonParser.parseString("{x: 1, y: 2, width: 800, height: 600, maximised: true}"));
      whole.add("pad_layouts", JsonParser.parseString("{Pad: {PAD_SOUTH: b0}}"));
    }
    damage(home.resolve(name), whole, this::startGame);
  }

  @ParameterizedTest
  @CsvSource({
    "editor.json, editor-1.json",
    "trash.json, trash-1.json",
    "trash.json, trash-2.json",
    "drafts/a.json, draft-1.json"
  })
  void soIsAFileOfTheEditor(String name, String sample) {
    Homes.write(home.resolve("trash/Cave 2.level"), "[bricks]\nR");
    damage(
        home.resolve(name),
        Homes.json(Path.of("src/test/resources/formats", sample)),
        this::readAsTheEditor);
  }

  private static void damage(Path file, JsonObject whole, Runnable start) {
    List<String> texts = new ArrayList<>(Damage.FILES);
    texts.addAll(Damage.ofEachValue(whole, Set.of("world", "bot", "log", "run")));
    Path aside = Path.of(file + ".damaged");
    for (String text : texts) {
      Homes.write(file, text);
      assertThatCode(start::run).as("%.1500s", text).doesNotThrowAnyException();
      assertThat(Homes.text(Files.exists(aside) ? aside : file)).isEqualTo(text);
      Disk.delete(aside);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void foldersInThePlacesOfFilesAndFilesInThePlacesOfFoldersAreLeftAlone(boolean nested) {
    Homes.install(2, home, home.toString());
    Homes.write(home.resolve(".lock"), "");
    Homes.write(home.resolve("continue.json"), "");
    for (Path path :
        nested ? Homes.files(home) : Disk.list(home).stream().map(home::resolve).toList()) {
      boolean folder = Files.isDirectory(path);
      Disk.deleteFolder(path);
      Homes.write(folder ? path : path.resolve("inside"), "in the way");
    }
    List<Path> before = Homes.files(home);
    readAsTheEditor();
    assertThat(startGame().wiring.notices().waiting())
        .anyMatch(notice -> notice.contains("scores.json"));
    assertThat(Homes.files(home)).isEqualTo(before);
  }

  /** Opens the menu, and reads what the other screens read. */
  private Player startGame() {
    Player player = new Player(home).tick(1);
    player.files.history().load();
    for (Game game : player.wiring.games()) {
      player.files.savedRuns().of(game).forEach(player.files.savedRuns()::restore);
      player.files.progress().reached(game, game.featuredMode());
      player.files.records().best(game, Setup.of(1, game.featuredMode(), Difficulty.NORMAL), "");
      player.files.bookmarks().of(game);
      player.files.ratings().of(game, "");
    }
    return player;
  }

  private void readAsTheEditor() {
    Home folder = new Home(home);
    new JsonFile<>(
            folder.file("editor.json"), Preferences.format(new HomePaths(folder)), notice -> {})
        .load();
    new Drafts(folder, notice -> {}).orphans();
    new Trash(folder).items().forEach(Trash.Item::title);
  }
}
