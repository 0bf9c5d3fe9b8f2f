package tricade.editor.shell.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.PackIndex;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackImport;
import tricade.testing.Levels;

class PackOrderTest {
  @TempDir Path folder;
  private Home home;
  private PackOperations operations;
  private Path pack;
  private List<Path> files;

  @BeforeEach
  void makePack() {
    home = new Home(folder);
    operations = new PackOperations(home, news -> {});
    pack = operations.createPack("Caves: two", "");
    files =
        operations.add(
            pack,
            0,
            Stream.of("d", "c", "b", "a")
                .map(LevelSource.of(LevelType.LEVELS, Levels.of("R"))::withName)
                .toList());
  }

  private static String orderOf(Path pack) {
    assertThat(PackFiles.read(LevelType.LEVELS, pack).problems())
        .allMatch(index -> index.problems().isEmpty());
    return String.join(
        "", PackFiles.read(LevelType.LEVELS, pack).levels().stream().map(Level::name).toList());
  }

  private Trash.Item trashed(String title) {
    return new Trash(home)
        .items().stream().filter(item -> item.title().equals(title)).findFirst().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"dcb", "bcd", "cdb", "bdc"})
  void restoredLevelsFindTheirPlacesInAnyOrder(String sequence) {
    operations.delete(pack, files.subList(0, 3));
    sequence.chars().forEach(name -> operations.restore(trashed(Character.toString(name))));
    assertThat(orderOf(pack)).isEqualTo("dcba");
  }

  @Test
  void aRestoredLevelGetsItsOwnFileNameBack() {
    Disk.write(home.trash().resolve("c.level"), "name: older\n[bricks]\nR");
    operations.delete(pack, List.of(files.get(1)));
    assertThat(operations.restore(trashed("c"))).isEqualTo(files.get(1));
    assertThat(operations.history().undoName().map(Message::english))
        .contains("Restore 'c' to 'Caves: two'");
    operations.undo();
    assertThat(orderOf(pack)).isEqualTo("dba");
  }

  @Test
  void levelsSavedSinceKeepTheirOrderThroughUndo() {
    operations.rename(pack, files.get(0), "e");
    operations.describePack(pack, new PackIndex("Other", "", List.of(), List.of()));
    for (String name : List.of("z", "y")) {
      Disk.write(pack.resolve(name + ".level"), "[bricks]\nR");
      PackOrder.append(pack, pack.resolve(name + ".level"));
    }
    operations.undo();
    assertThat(operations.undo()).isEqualTo(new PackOperations.Outcome(files.get(0), false));
    assertThat(orderOf(pack)).isEqualTo("dcbazy");
  }

  @Test
  void importedLevelsGoLastAndCanBeUndone() {
    List.of(files.get(0), files.get(3), files.get(1))
        .forEach(
            file ->
                operations.imported(
                    List.of(
                        PackImport.install(file, home, List.of(LevelType.LEVELS))
                            .packs()
                            .get(0)
                            .path())));
    assertThat(orderOf(home.levels())).isEqualTo("dac");
    assertThat(operations.undo().trashed()).isTrue();
    assertThat(orderOf(home.levels())).isEqualTo("da");
  }

  @Test
  void aNewPackWhoseNameIsTakenGetsANumber() {
    assertThat(PackFiles.name(operations.createPack("Caves: two", ""))).isEqualTo("Caves: two 2");
  }
}
