package tricade.editor.shell.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;
import tricade.testing.Levels;

class NothingIsLostTest {
  private static final String TYPED =
      "My title\r\nNAME = One\r\nmood: calm\r\n[bricks]\r\n# roof\r\nr r . r\r\n";

  @TempDir Path folder;
  private final List<Document<Level>> open = new ArrayList<>();

  private Home home() {
    return new Home(folder);
  }

  private Path write(String name, String text) {
    Disk.write(home().levels().resolve(name), text);
    return home().levels().resolve(name);
  }

  private static Document<Level> edited(Path file) {
    Document<Level> document = Document.open(LevelType.LEVELS, file);
    document.edit(msg("Draw"), document.level().withLayout(Levels.of("GG").layout()));
    return document;
  }

  @Test
  void savingAnUnchangedLevelChangesNoByte() {
    Path file = write("a.level", TYPED);
    Document<Level> document = edited(file);
    document.undo();
    document.saveTo(file, new Trash(home()));
    assertThat(file).hasBinaryContent(TYPED.getBytes(UTF_8));
  }

  @Test
  void titleCommentsAndUnknownKeysSurviveAnEdit() {
    Path file = write("a.level", TYPED);
    edited(file).saveTo(file, new Trash(home()));
    assertThat(file).content().contains("# My title\n", "mood: calm\n", "# roof\nGG");
  }

  @Test
  void aFileThatDoesNotLoadIsNeverOverwritten() {
    Path file = write("a.level", TYPED);
    Document<Level> document = edited(file);
    write("a.level", "format: 9");
    assertThat(document.changedOnDisk()).isTrue();
    assertThatThrownBy(() -> document.saveTo(file, new Trash(home())))
        .hasMessageContaining("not overwritten");
    assertThatThrownBy(() -> Document.open(LevelType.LEVELS, file)).hasMessageContaining("newer");
    assertThat(file).hasContent("format: 9");
  }

  @Test
  void aFailedWriteKeepsTheEdits() {
    Path file = write("a.level", TYPED);
    Document<Level> document = edited(file);
    assertThatThrownBy(() -> document.saveTo(file.resolve("below a file.level"), new Trash(home())))
        .hasMessageStartingWith("cannot write");
    assertThat(document.modified()).isTrue();
    assertThat(document.file()).contains(file);
  }

  @Test
  void aChangeOnDiskIsTakenInOnlyWhereThereAreNoEdits() {
    Path file = write("a.level", TYPED);
    Document<Level> untouched = Document.open(LevelType.LEVELS, file);
    Document<Level> edited = edited(file);
    write("a.level", "[bricks]\nW");
    List.of(untouched, edited).forEach(Document::syncWithDisk);
    assertThat(untouched.level().layout().brickCount()).isEqualTo(1);
    assertThat(untouched.modified()).isFalse();
    assertThat(edited.level().layout().brickCount()).isEqualTo(2);
    assertThat(edited.changedOnDisk()).isTrue();
  }

  @Test
  void aDraftWhoseFileHasChangedKeepsItAndKnowsThat() {
    Path file = write("a.level", TYPED);
    Document<Level> document = edited(file);
    Drafts drafts = new Drafts(home(), Assertions::fail);
    drafts.keep(document);
    assertThat(drafts.orphans().get(0).document().file()).contains(file);
    write("a.level", "[bricks]\nW");
    Document<Level> recovered =
        drafts.orphans().get(0).document().as(LevelType.LEVELS).orElseThrow();
    assertThat(recovered.file()).contains(file);
    assertThat(recovered.changedOnDisk()).isTrue();
    assertThat(recovered.level()).isEqualTo(document.level());
  }

  @Test
  void savingAsItsOwnNameKeepsTheOldVersion() {
    Path file = write("a.level", TYPED);
    edited(file).saveAs(file, new Trash(home()));
    assertThat(home().trash().resolve("a.level")).hasBinaryContent(TYPED.getBytes(UTF_8));
  }

  @Test
  void recoveredLevelsComeInTheirOrderAndUndoLeavesThemAlone() {
    open.add(edited(write("a.level", TYPED)));
    for (String name : List.of("z", "b", "y", "c", "x")) {
      Document<Level> untitled = Document.untitled(LevelSource.of(LevelType.LEVELS, Level.BLANK));
      untitled.edit(msg("Draw"), Levels.of("R").withName(name));
      open.add(untitled);
    }
    Drafts drafts = new Drafts(home(), Assertions::fail);
    open.forEach(drafts::keep);
    List<Document<Level>> recovered =
        drafts.orphans().stream()
            .map(orphan -> orphan.document().as(LevelType.LEVELS).orElseThrow())
            .toList();
    recovered.forEach(Document::undo);
    assertThat(recovered)
        .allMatch(Document::modified)
        .extracting(Document::level)
        .isEqualTo(open.stream().map(Document::level).toList());
  }

  @Test
  void undoingAStrokeLeavesARenameAlone() {
    Path file = write("a.level", TYPED);
    Document<Level> document = edited(file);
    document.edit(msg("Name"), document.level().withName("Typed"));
    open.add(document);
    new PackOperations(home(), open::forEach).rename(home().levels(), file, "Two");
    document.undo();
    assertThat(document.title()).isEqualTo("Two");
    assertThat(document.modified()).isFalse();
    document.redo();
    assertThat(document.title()).isEqualTo("Two");
    assertThat(document.level().layout()).isEqualTo(Levels.of("GG").layout());
  }

  @Test
  void everyPackOperationUndoesAndRedoes() {
    PackOperations operations = new PackOperations(home(), open::forEach);
    Path pack = operations.createPack("../CON", "Me");
    List<List<Level>> states = new ArrayList<>();
    for (Runnable step :
        List.<Runnable>of(
            () ->
                operations.add(
                    pack,
                    0,
                    List.of(LevelSource.of(LevelType.LEVELS, Levels.of("R").withName("Castle")))),
            () ->
                open.add(
                    edited(
                        operations
                            .add(
                                pack,
                                0,
                                List.of(
                                    LevelSource.of(
                                        LevelType.LEVELS, Levels.of("RR").withName("castle"))))
                            .get(0))),
            () ->
                operations.reorder(
                    pack, List.of(pack.resolve("Castle.level"), pack.resolve("castle 2.level"))),
            () -> operations.rename(pack, open.get(0).file().orElseThrow(), "a:b"),
            () -> operations.delete(pack, List.of(pack.resolve("Castle.level"))))) {
      states.add(PackFiles.read(LevelType.LEVELS, pack).levels());
      step.run();
    }
    assertThat(pack).hasParentRaw(home().levels());
    assertThat(home().trash().resolve("Castle.level")).exists();
    assertThat(open.get(0).file()).contains(pack.resolve("a-b.level"));
    assertThat(open.get(0).modified() && !open.get(0).changedOnDisk()).isTrue();
    for (int i = states.size() - 1; i >= 0; i--) {
      operations.undo();
      assertThat(PackFiles.read(LevelType.LEVELS, pack).levels()).isEqualTo(states.get(i));
    }
    states.forEach(state -> operations.redo());
    assertThat(PackFiles.read(LevelType.LEVELS, pack).levels())
        .extracting(Level::name)
        .containsExactly("a:b");
  }
}
