package tricade.editor.shell.document;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.editor.Preferences;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.testing.Homes;

/** A home folder works whole at another path, and leaves the one that it was copied from alone. */
class CopiedHomeTest {
  @TempDir Path folder;

  private Home copy() {
    return new Home(folder.resolve("new place"));
  }

  /** Its own path leads through a folder called "levels", which must not mislead. */
  private Home original() {
    return new Home(folder.resolve("levels/old place"));
  }

  private static Path restoreLatest(Home home) {
    return new PackOperations(home, news -> {}).restore(new Trash(home).items().get(0));
  }

  private static Optional<Path> fileOfDraft(Home home) {
    return new Drafts(home, Assertions::fail).orphans().get(0).document().file();
  }

  private void assertLayoutNames(String file) {
    Preferences layout = Preferences.format(new HomePaths(copy())).read(copy().file("editor.json"));
    assertThat(layout.levels()).extracting(Preferences.OpenLevel::file).containsExactly(file);
    assertThat(layout.recent()).containsExactly(file);
  }

  @Test
  void whatThisReleaseStoresNamesNoPlace() {
    Path pack = original().levels().resolve("Caves");
    Stream.of("a", "b").forEach(name -> Homes.write(pack.resolve(name + ".level"), "[bricks]\nR"));
    new PackOperations(original(), news -> {}).delete(pack, List.of(pack.resolve("a.level")));
    Document<Level> edited = Document.open(LevelType.LEVELS, pack.resolve("b.level"));
    edited.edit(msg("Name"), edited.level().withName("Half done"));
    new Drafts(original(), Assertions::fail).keep(edited);
    Homes.copy(original().folder(), copy().folder());

    assertThat(Homes.files(copy().folder()))
        .noneMatch(file -> Homes.text(file).contains("old place"));
    assertThat(restoreLatest(copy())).isEqualTo(copy().file("levels/Caves/a.level"));
    assertThat(fileOfDraft(copy())).contains(copy().file("levels/Caves/b.level"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFilesOfBothOlderReleasesFollowTheCopy(boolean originalStays) {
    for (int release = 1; release <= 2; release++) {
      Disk.deleteFolder(copy().folder());
      Homes.install(release, copy().folder(), original().folder().toString());
      if (originalStays) {
        Homes.copy(copy().folder(), original().folder());
      }
      String level = release == 1 ? "levels/zebra.level" : "levels/Caves/Paddle Shop.level";
      assertLayoutNames(level);
      assertThat(fileOfDraft(copy())).contains(copy().file(level));
    }
    assertThat(restoreLatest(copy())).isEqualTo(copy().file("levels/Caves/Ball Games.level"));
    assertThat(PackOrder.of(LevelType.LEVELS, copy().file("levels/Caves")))
        .containsExactly("Paddle Shop.level", "Ball Games.level", "Hard Hats.level");
  }

  @Test
  void soDoThoseFromWindows() {
    Homes.install(2, copy().folder(), "C:\\Users\\Ada\\.tricade");
    Path layout = copy().file("editor.json");
    Homes.write(layout, Homes.text(layout).replace("/", "\\\\"));
    assertLayoutNames("levels/Caves/Paddle Shop.level");
  }

  @Test
  void aLevelFindsItsPackThoughThatIsInTheTrashToo() {
    Homes.install(2, copy().folder(), original().folder().toString());
    Disk.move(copy().file("levels/Caves"), copy().file("trash/Caves"));
    assertThat(new Trash(copy()).items())
        .extracting(Trash.Item::folder)
        .containsExactlyInAnyOrder(copy().levels(), copy().file("levels/Caves"));
  }

  @Test
  void aPathOutsideTheHomeFolderStaysThoughItLooksAlike() {
    Homes.install(2, copy().folder(), folder.resolve("project").toString());
    Homes.copy(copy().levels(), folder.resolve("project/levels"));
    Path level = folder.resolve("project/levels/Caves/Paddle Shop.level");
    assertThat(fileOfDraft(copy())).contains(level);
    assertThat(restoreLatest(copy())).isEqualTo(level.resolveSibling("Ball Games.level"));
    HomePaths paths = new HomePaths(copy());
    assertThat(paths.fromStored(paths.toStored(level))).contains(level);
    assertThat(paths.fromAbsolute("/unplugged/levels/Other/a.level"))
        .isEqualTo("/unplugged/levels/Other/a.level");
  }

  @ParameterizedTest
  @ValueSource(strings = {"../../elsewhere.level", "a\0.level", ""})
  void aDamagedNameInTheTrashLeadsNowhereElse(String name) {
    Homes.install(2, copy().folder(), copy().folder().toString());
    Homes.edit(
        copy().file("trash.json"),
        json -> Homes.at(json, "items/Ball Games.level").addProperty("file", name));
    assertThat(restoreLatest(copy())).isEqualTo(copy().file("levels/Ball Games.level"));
  }
}
