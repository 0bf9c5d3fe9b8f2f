package tricade.app;

import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.editor.Preferences;
import tricade.editor.shell.document.Drafts;
import tricade.editor.shell.document.Trash;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.JsonFile;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.WindowPlace;
import tricade.testing.Homes;

/** What a later release has added to a file is still there once this one has rewritten it. */
class UnknownKeysTest {
  private static final JsonElement LATER =
      JsonParser.parseString("{\"none\": null, \"list\": [1.50, 123456789012345678901234567890]}");

  @TempDir Path home;

  private void addKeyAt(String name, String... places) {
    Homes.edit(
        home.resolve(name),
        json -> Stream.of(places).forEach(place -> Homes.at(json, place).add("later", LATER)));
  }

  private void assertKeyOnlyAt(String name, String... places) {
    JsonObject json = Homes.json(home.resolve(name));
    for (String place : places) {
      assertThat(String.valueOf(Homes.at(json, place).remove("later")))
          .as(place)
          .isEqualTo(LATER.toString());
    }
    assertThat(json.toString()).doesNotContain("\"later\"");
  }

  private Player playerOfReleaseTwo() {
    Homes.install(2, home, home.toString());
    Disk.deleteFolder(home.resolve("runs"));
    return new Player(home);
  }

  @Test
  void optionsKeepThemAndValuesThatThisReleaseDoesNotAllow() {
    Homes.write(
        home.resolve("settings.json"),
        "{format: 1, difficulty: BRUTAL, dead_zone: 90, window: {x: 1, y: 2, width: 800, height: 600}, bindings: {pause: [O]}}");
    addKeyAt("settings.json", "", "window");
    Player player = new Player(home);
    player.files.settings().window = new WindowPlace(5, 6, 700, 500, false);
    player.files.settings().bindings.remove("pause");
    player.runner.close();

    assertKeyOnlyAt("settings.json", "", "window");
    assertThat(home.resolve("settings.json"))
        .content()
        .contains("BRUTAL", "\"dead_zone\": 90", "700")
        .doesNotContain("pause");
  }

  @Test
  void aScoreKeepsThemWhenItIsRenamedAndOthersAreAdded() {
    Scores scores = playerOfReleaseTwo().files.scores();
    addKeyAt("scores.json", "", "runs/1", "runs/2/board");
    Score team = scores.ranking(scores.boards().get(1)).get(0);
    scores.record(team.withName("TWIN"));
    scores.rename(team, "NEW NAME");

    assertKeyOnlyAt("scores.json", "", "runs/1", "runs/2/board");
    assertThat(home.resolve("scores.json")).content().contains("NEW NAME", "TWIN");
  }

  @Test
  void historyProgressAndRecordsKeepThem() {
    Player player = playerOfReleaseTwo();
    Homes.edit(home.resolve("progress.json"), json -> json.addProperty("round", 1));
    addKeyAt("history.json", "");
    addKeyAt("progress.json", "");
    addKeyAt("records.json", "", "levels/bricks normal arcade 1");
    Homes.edit(
        home.resolve("records.json"),
        json -> Homes.at(json, "levels/bricks normal arcade 1").addProperty("score", -7));
    player.start("bricks");
    while (player.status("level").equals("1")) {
      player.playWell(60);
    }
    player.press(VK_F1).command("vars");

    assertKeyOnlyAt("history.json", "");
    assertKeyOnlyAt("progress.json", "");
    assertKeyOnlyAt("records.json", "", "levels/bricks normal arcade 1");
    assertThat(home.resolve("history.json")).content().contains("vars");
    assertThat(home.resolve("progress.json")).content().contains("\"round\": 2");
    assertThat(home.resolve("records.json")).content().doesNotContain("-7");
  }

  @Test
  void aContinuedRunKeepsThemExceptInTheStateThatPlayHasChanged() {
    new Player(home).start("invaders").playWell(30).runner.close();
    String first = runFile();
    addKeyAt(first, "", "setup", "world");
    Player player = new Player(home).press(VK_ENTER, VK_SPACE);
    player.playWell(30).press(VK_F1, VK_F1, VK_SPACE).playWell(30).runner.close();

    assertThat(runFile()).isNotEqualTo(first);
    assertKeyOnlyAt(runFile(), "", "setup");
  }

  private String runFile() {
    List<String> names = Disk.list(home.resolve("runs"));
    assertThat(names).hasSize(1);
    return "runs/" + names.get(0);
  }

  @Test
  void aRecoveredDraftKeepsThem() {
    Homes.write(
        home.resolve("drafts/a.json"),
        Homes.text(Path.of("src/test/resources/formats/draft-1.json")));
    addKeyAt("drafts/a.json", "");
    Drafts drafts = new Drafts(new Home(home), Assertions::fail);
    Drafts.Orphan orphan = drafts.orphans().get(0);
    drafts.adopt(orphan);
    orphan.document().change(msg("Name"), source -> source.withName("All done"));
    drafts.keep(orphan.document());

    List<Path> files =
        Homes.files(home).stream().filter(file -> file.toString().endsWith(".json")).toList();
    assertThat(files).hasSize(1);
    assertThat(files.get(0)).content().contains("All done");
    assertKeyOnlyAt(files.get(0).toString(), "");
  }

  @Test
  void theTrashKeepsThemForAsLongAsTheirItemIsInIt() {
    Homes.install(2, home, home.toString());
    addKeyAt("trash.json", "", "items/Ball Games.level");
    Trash trash = new Trash(new Home(home));
    trash.keepCopy(home.resolve("levels/Caves/Hard Hats.level"));
    assertKeyOnlyAt("trash.json", "", "items/Ball Games.level");

    Disk.move(home.resolve("trash/Ball Games.level"), home.resolve("levels/Ball Games.level"));
    trash.keepCopy(home.resolve("levels/Ball Games.level"));
    assertKeyOnlyAt("trash.json", "");
  }

  @Test
  void anOpenLevelOfTheEditorKeepsThemWhenItsWindowMoves() {
    Homes.install(2, home, home.toString());
    addKeyAt("editor.json", "", "window", "levels/0", "levels/0/place");
    Preferences.Place place = new Preferences.Place(1, 2, 300, 400, false);
    List<Preferences.OpenLevel> open =
        Stream.of("levels/new.level", "levels/Caves/Paddle Shop.level")
            .map(file -> new Preferences.OpenLevel(file, place))
            .toList();
    new JsonFile<>(
            home.resolve("editor.json"),
            Preferences.format(new HomePaths(new Home(home))),
            Assertions::fail)
        .save(new Preferences(false, false, place, List.of(), open, List.of()));

    assertKeyOnlyAt("editor.json", "", "window", "levels/1", "levels/1/place");
  }
}
