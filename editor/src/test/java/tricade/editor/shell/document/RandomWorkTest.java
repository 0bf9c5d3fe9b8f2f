package tricade.editor.shell.document;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.FileNames;
import tricade.core.Rng;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;

/**
 * Random sequences of all that a designer can do to files. The model is the set of saved versions:
 * each has an author of its own, and only saving a level over its own file may take one out.
 */
class RandomWorkTest {
  enum Command {
    OPEN,
    EDIT,
    UNDO,
    REDO,
    SAVE,
    SAVE_AS,
    DISCARD,
    NEW_PACK,
    DELETE_PACK,
    ADD,
    DELETE,
    RENAME,
    REORDER,
    MOVE,
    UNDO_PACK,
    REDO_PACK,
    RESTORE,
    CHANGE_ON_DISK
  }

  private static final List<String> NAMES = List.of("a", "A", "b", "a 2");

  private static final class Workshop {
    final Home home = new Home(Disk.temporaryFolder());
    final Trash trash = new Trash(home);
    final List<Document<Level>> open = new ArrayList<>();
    final PackOperations operations = new PackOperations(home, open::forEach);
    final Set<String> savedVersions = new HashSet<>();
    final Rng rng;
    int versions;

    Workshop(long seed) {
      rng = new Rng(seed);
    }

    void perform(Command command) {
      Path pack =
          rng.pick(
              Stream.concat(
                      Stream.of(home.levels()),
                      Disk.list(home.levels()).stream()
                          .sorted()
                          .map(home.levels()::resolve)
                          .filter(Files::isDirectory))
                  .toList());
      List<Path> files =
          PackFiles.levelNames(LevelType.LEVELS, pack).stream()
              .sorted()
              .map(pack::resolve)
              .toList();
      Optional<Path> file = pick(files);
      Optional<Document<Level>> document = pick(open);
      switch (command) {
        case OPEN ->
            file.filter(path -> open.stream().noneMatch(each -> each.isFile(path)))
                .ifPresent(path -> open.add(Document.open(LevelType.LEVELS, path)));
        case EDIT -> document.ifPresent(each -> each.edit(msg("Edit"), fresh()));
        case UNDO -> document.ifPresent(Document::undo);
        case REDO -> document.ifPresent(Document::redo);
        case SAVE -> document.ifPresent(each -> save(each, each.file().orElseThrow()));
        case SAVE_AS ->
            document.ifPresent(
                each -> {
                  each.saveAs(pack.resolve(rng.pick(NAMES) + ".level"), trash);
                  savedVersions.add(each.level().author());
                });
        case DISCARD ->
            document.ifPresent(
                each -> {
                  trash.keepUnsaved(each);
                  savedVersions.add(each.level().author());
                  open.remove(each);
                });
        case NEW_PACK -> operations.createPack(rng.pick(NAMES), "");
        case DELETE_PACK ->
            Optional.of(pack)
                .filter(folder -> !folder.equals(home.levels()))
                .ifPresent(operations::deletePack);
        case ADD -> {
          Level level = fresh();
          operations.add(pack, rng.below(3), List.of(LevelSource.of(LevelType.LEVELS, level)));
          savedVersions.add(level.author());
        }
        case DELETE -> file.ifPresent(path -> operations.delete(pack, List.of(path)));
        case RENAME -> file.ifPresent(path -> operations.rename(pack, path, rng.pick(NAMES)));
        case REORDER -> file.ifPresent(any -> operations.reorder(pack, files));
        case MOVE ->
            Optional.of(files)
                .filter(all -> !all.isEmpty() && !pack.equals(home.levels()))
                .ifPresent(all -> operations.move(pack, all, home.levels()));
        case UNDO_PACK -> operations.undo();
        case REDO_PACK -> operations.redo();
        case RESTORE -> pick(trash.items()).ifPresent(operations::restore);
        case CHANGE_ON_DISK ->
            file.ifPresent(
                path -> {
                  Level level = fresh();
                  savedVersions.remove(versionIn(path));
                  Disk.write(path, LevelWriter.canonical(level));
                  savedVersions.add(level.author());
                });
      }
      if (rng.chance(0.7)) {
        open.forEach(Document::syncWithDisk);
      }
    }

    private void save(Document<Level> document, Path file) {
      if (document.isFile(file) && Files.exists(file) && !document.changedOnDisk()) {
        savedVersions.remove(versionIn(file));
      }
      document.saveTo(file, trash);
      savedVersions.add(document.level().author());
    }

    private Level fresh() {
      return new Level(
          rng.pick(NAMES),
          "version " + versions++,
          Rules.DEFAULT,
          Level.BLANK.layout(),
          Extras.NONE);
    }

    private <T> Optional<T> pick(List<T> choices) {
      return choices.isEmpty() ? Optional.empty() : Optional.of(rng.pick(choices));
    }
  }

  private static String versionIn(Path file) {
    return PackFiles.readLevel(LevelType.LEVELS, file).levelOrThrow().author();
  }

  @Property(tries = 60)
  void everySavedVersionIsInAPackOrTheTrashAndNoUndoFails(
      @ForAll @Size(80) List<Command> commands, @ForAll long seed) throws IOException {
    Workshop workshop = new Workshop(seed);
    try {
      Stream.of(Command.ADD, Command.ADD, Command.OPEN, Command.NEW_PACK)
          .forEach(workshop::perform);
      for (Command command : commands) {
        workshop.perform(command);
        try (Stream<Path> files = Files.walk(workshop.home.folder())) {
          assertThat(
                  files
                      .filter(file -> FileNames.isLevel(Disk.name(file)))
                      .map(RandomWorkTest::versionIn)
                      .collect(Collectors.toSet()))
              .as("after %s", command)
              .containsAll(workshop.savedVersions);
        }
      }
    } finally {
      Disk.deleteFolder(workshop.home.folder());
    }
  }
}
