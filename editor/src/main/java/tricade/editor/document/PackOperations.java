package tricade.editor.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.Problem;
import tricade.level.text.LevelWriter;
import tricade.level.text.PackIndex;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.PackFiles;

/**
 * Changes to pack folders, which go to disk at once. Files are only ever moved, to the trash if
 * need be, so undoing and redoing can destroy nothing.
 */
public final class PackOperations {
  /** A change on disk. Performing it returns the step that undoes it. */
  public interface Step {
    Step perform();
  }

  private final Home home;
  private final Supplier<List<Document>> documents;
  private final History<Step> history = new History<>();

  public PackOperations(Home home, Supplier<List<Document>> documents) {
    this.home = home;
    this.documents = documents;
  }

  public History<Step> history() {
    return history;
  }

  public void undo() {
    history.undo(Step::perform);
  }

  public void redo() {
    history.redo(Step::perform);
  }

  public Path createPack(String name, String author) {
    Path folder =
        home.levels().resolve(FileNames.unused(FileNames.safe(name), "", Disk.list(home.levels())));
    Disk.write(
        folder.resolve(PackIndex.FILE), new PackIndex(name, author, List.of(), List.of()).text());
    history.add(trash(folder));
    return folder;
  }

  public void describePack(Path folder, String name, String author) {
    PackIndex index = index(folder);
    history.add(
        setIndex(folder, new PackIndex(name, author, index.order(), index.otherLines())).perform());
  }

  public void deletePack(Path folder) {
    history.add(trash(folder).perform());
  }

  /** Returns the new level's file. */
  public Path add(Path folder, int position, Level level) {
    List<String> order = order(folder);
    if (order.size() >= Pack.MAX_LEVELS) {
      throw new BadInput("the pack is at the limit of 10,000 levels");
    }
    Path file =
        folder.resolve(
            FileNames.unused(FileNames.safe(level.name()), FileNames.EXTENSION, Disk.list(folder)));
    order.add(Math.min(position, order.size()), Disk.name(file));
    Step create =
        () -> {
          Disk.write(file, LevelWriter.withComments(level));
          return trash(file);
        };
    history.add(inSequence(create, setOrder(folder, order)).perform());
    return file;
  }

  public void delete(Path folder, Path file) {
    List<String> order = order(folder);
    order.remove(Disk.name(file));
    history.add(inSequence(trash(file), setOrder(folder, order)).perform());
  }

  public void reorder(Path folder, int from, int to) {
    List<String> order = order(folder);
    if (from < order.size() && to < order.size()) {
      order.add(to, order.remove(from));
      history.add(setOrder(folder, order).perform());
    }
  }

  /** Renames the level and its file. */
  public void rename(Path folder, Path file, String name) {
    List<String> others = new ArrayList<>(Disk.list(folder));
    others.remove(Disk.name(file));
    Path target =
        folder.resolve(FileNames.unused(FileNames.safe(name), FileNames.EXTENSION, others));
    List<String> order = order(folder);
    order.replaceAll(listed -> listed.equals(Disk.name(file)) ? Disk.name(target) : listed);
    history.add(inSequence(renameStep(file, target, name), setOrder(folder, order)).perform());
  }

  private Step renameStep(Path from, Path to, String name) {
    return () -> {
      Document onDisk = Document.open(from);
      String oldName = onDisk.level().name();
      String oldFingerprint = onDisk.fingerprint();
      Disk.move(from, to);
      onDisk.edit(onDisk.level().withName(name));
      onDisk.saveTo(to);
      documents.get().stream()
          .filter(open -> open.isFile(from))
          .forEach(open -> open.followRename(to, open.fingerprint().equals(oldFingerprint)));
      return renameStep(to, from, oldName);
    };
  }

  private Step trash(Path path) {
    return () -> {
      String name = Disk.name(path);
      Path kept =
          Disk.moveInto(
              home.trash(),
              path,
              FileNames.stem(name),
              name.substring(FileNames.stem(name).length()));
      return () -> {
        Disk.move(kept, path);
        return trash(path);
      };
    };
  }

  private static Step setOrder(Path folder, List<String> order) {
    return setIndex(folder, index(folder).withOrder(order));
  }

  private static Step setIndex(Path folder, PackIndex index) {
    return () -> {
      PackIndex before = index(folder);
      Disk.write(folder.resolve(PackIndex.FILE), index.text());
      return setIndex(folder, before);
    };
  }

  /** If the second step fails, the first is undone. */
  private static Step inSequence(Step first, Step second) {
    return () -> {
      Step undoFirst = first.perform();
      try {
        return inSequence(second.perform(), undoFirst);
      } catch (BadInput e) {
        undoFirst.perform();
        throw e;
      }
    };
  }

  private static List<String> order(Path folder) {
    return new ArrayList<>(index(folder).arrange(PackFiles.levelNames(folder)));
  }

  /** An index that cannot be read is never rewritten. */
  private static PackIndex index(Path folder) {
    List<Problem> problems = new ArrayList<>();
    PackIndex index = PackFiles.readIndex(folder, problems);
    if (!problems.isEmpty()) {
      throw new BadInput(problems.get(0).describe(folder.resolve(PackIndex.FILE).toString()));
    }
    return index;
  }
}
