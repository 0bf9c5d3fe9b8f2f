package tricade.editor.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.level.text.LevelWriter;
import tricade.content.FileNames;
import tricade.content.PackIndex;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Text;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/**
 * Changes to pack folders, which go to disk at once. Files are only ever moved, to the trash if
 * need be, and to a free name if theirs is taken. So undoing destroys nothing, whatever has
 * happened since.
 */
public final class PackOperations {
  /** A change on disk. Performing it returns the step that undoes it. */
  public interface Step {
    Step perform();
  }

  /** An entry of the history: a step, and the pack that it changes. */
  public record Change(Path pack, Step step) {}

  /**
   * What an undo or redo did.
   *
   * @param place a level or pack that it brought back, or else the pack that it changed
   * @param trashed whether it put anything in the trash
   */
  public record Outcome(Path place, boolean trashed) {}

  private final Home home;
  private final Trash trash;
  private final Supplier<List<Document>> documents;
  private final History<Change> history = new History<>();
  private Outcome outcome;

  public PackOperations(Home home, Supplier<List<Document>> documents) {
    this.home = home;
    this.documents = documents;
    trash = new Trash(home);
    outcome = new Outcome(home.levels(), false);
  }

  public History<Change> history() {
    return history;
  }

  public Outcome undo() {
    history.undo(this::replay);
    return outcome;
  }

  public Outcome redo() {
    history.redo(this::replay);
    return outcome;
  }

  public Path createPack(String wanted, String author) {
    String name = PackFiles.unusedName(Text.oneLine(wanted), home);
    Path folder =
        home.levels().resolve(FileNames.unused(FileNames.safe(name), "", Disk.list(home.levels())));
    Disk.write(
        folder.resolve(PackIndex.FILE), new PackIndex(name, author, List.of(), List.of()).text());
    history.add("New pack " + nameOf(folder), new Change(folder, trash(folder)));
    return folder;
  }

  /**
   * Makes a step of an import, which has just put those packs, or that level, in the home folder.
   */
  public void imported(List<Path> paths) {
    Path first = paths.get(0);
    if (Files.isDirectory(first)) {
      history.add(
          "Import "
              + (paths.size() == 1 ? "pack " + nameOf(first) : Numbers.count(paths.size(), "pack")),
          new Change(first, inSequence(paths.stream().map(this::trash).toList())));
    } else {
      PackOrder.append(home.levels(), first);
      history.add(
          "Import " + describe(paths), new Change(home.levels(), removal(home.levels(), paths)));
    }
  }

  public void describePack(Path folder, String name, String author) {
    perform("Properties of " + nameOf(folder), folder, setHeader(folder, name, author));
  }

  public void deletePack(Path folder) {
    perform("Delete pack " + nameOf(folder), folder, trash(folder));
  }

  /** Returns the new levels' files. */
  public List<Path> add(Path folder, int position, List<Level> levels) {
    List<String> order = PackOrder.withRoomFor(levels.size(), folder);
    List<String> taken = new ArrayList<>(Disk.list(folder));
    List<Path> files = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    for (Level level : levels) {
      Path file = freeFile(folder, level.name(), taken);
      order.add(Math.min(position, order.size() - files.size()) + files.size(), Disk.name(file));
      files.add(file);
      steps.add(
          () -> {
            Disk.write(file, LevelWriter.withComments(level));
            return trash(file);
          });
    }
    steps.add(setOrder(folder, order));
    perform(
        "Add "
            + (levels.size() == 1
                ? BadInput.quote(levels.get(0).name())
                : Numbers.count(levels.size(), "level"))
            + " to "
            + nameOf(folder),
        folder,
        inSequence(steps));
    return files;
  }

  public void delete(Path folder, List<Path> files) {
    perform(
        "Delete " + describe(files) + " from " + nameOf(folder), folder, removal(folder, files));
  }

  /** To the end of another pack. */
  public void move(Path folder, List<Path> files, Path target) {
    List<String> order = PackOrder.withRoomFor(files.size(), target);
    List<String> taken = new ArrayList<>(Disk.list(target));
    List<Step> steps = new ArrayList<>();
    for (Path file : files) {
      Path moved = freeFile(target, Trash.stem(file), taken);
      order.add(Disk.name(moved));
      steps.add(moveLevel(file, moved, null));
    }
    steps.add(setOrder(folder, PackOrder.without(files, folder)));
    steps.add(setOrder(target, order));
    perform("Move " + describe(files) + " to " + nameOf(target), folder, inSequence(steps));
  }

  /** Puts the pack's levels in the order of those files. */
  public void reorder(Path folder, List<Path> files) {
    perform(
        "Reorder " + nameOf(folder),
        folder,
        setOrder(folder, files.stream().map(Disk::name).toList()));
  }

  /** Renames the level and its file. */
  public void rename(Path folder, Path file, String name) {
    List<String> others = new ArrayList<>(Disk.list(folder));
    others.remove(Disk.name(file));
    Path target = freeFile(folder, name, others);
    List<String> order = PackOrder.of(folder);
    order.replaceAll(listed -> listed.equals(Disk.name(file)) ? Disk.name(target) : listed);
    perform(
        "Rename " + describe(List.of(file)) + " in " + nameOf(folder),
        folder,
        inSequence(List.of(moveLevel(file, target, name), setOrder(folder, order))));
  }

  /** Returns where it now is. A level gets its old place in the pack. */
  public Path restore(Trash.Item item) {
    Path place = free(trash.placeFor(item));
    Path folder = folderOf(place);
    List<Step> steps = new ArrayList<>(List.of(restoring(item.path(), place)));
    String name = "Restore " + BadInput.quote(item.title());
    if (FileNames.isLevel(Disk.name(place))) {
      name += " to " + nameOf(folder);
      List<String> order = PackOrder.orNone(folder);
      boolean ownPack = folder.equals(item.folder().toAbsolutePath());
      order.add(ownPack ? item.origin().placeIn(order) : order.size(), Disk.name(place));
      // A folder that is no pack of the library gets no index that it did not have.
      if (order.size() > 1
          && (folder.startsWith(home.levels().toAbsolutePath())
              || Files.exists(PackFiles.indexFile(folder)))) {
        steps.add(setOrder(folder, order));
      }
    }
    perform(name, Files.isDirectory(item.path()) ? place : folder, inSequence(steps));
    return place;
  }

  private void perform(String name, Path pack, Step step) {
    history.add(name, new Change(pack, step.perform()));
  }

  private Change replay(Change change) {
    outcome = new Outcome(change.pack(), false);
    return new Change(change.pack(), change.step().perform());
  }

  /** The last goes first, so that the trash can note for each which levels were before it. */
  private Step removal(Path folder, List<Path> files) {
    List<Step> steps = new ArrayList<>(files.stream().map(this::trash).toList());
    Collections.reverse(steps);
    steps.add(setOrder(folder, PackOrder.without(files, folder)));
    return inSequence(steps);
  }

  private String nameOf(Path folder) {
    return BadInput.quote(Library.nameOf(folder, home));
  }

  /** Open windows follow the file. With a name, the level gets that too. */
  private Step moveLevel(Path from, Path wanted, @Nullable String name) {
    return ifPresent(
        from,
        () -> {
          Document before = Document.open(from);
          Path to =
              Objects.equals(from.getParent(), wanted.getParent())
                      && Disk.name(from).equalsIgnoreCase(Disk.name(wanted))
                      && isSameOrFree(from, wanted)
                  ? wanted
                  : free(wanted);
          if (!to.toString().equals(from.toString())) {
            Disk.move(from, to);
          }
          if (name != null) {
            Disk.write(to, LevelWriter.withComments(before.level().withName(name)));
          }
          documents.get().stream()
              .filter(open -> open.isFile(from))
              .forEach(
                  open ->
                      open.followRename(to, open.fingerprint().equals(before.fingerprint()), name));
          outcome = new Outcome(to, outcome.trashed());
          return moveLevel(to, from, name == null ? null : before.level().name());
        });
  }

  private Step trash(Path path) {
    return ifPresent(
        path,
        () -> {
          outcome = new Outcome(outcome.place(), true);
          return restoring(trash.put(path), path);
        });
  }

  private Step restoring(Path kept, Path wanted) {
    return ifPresent(
        kept,
        () -> {
          Path place = free(wanted);
          Disk.move(kept, place);
          outcome = new Outcome(place, outcome.trashed());
          return trash(place);
        });
  }

  private static Step ifPresent(Path path, Step step) {
    return () -> Files.exists(path) ? step.perform() : inSequence(List.of());
  }

  private static Step setOrder(Path folder, List<String> order) {
    return changeOrder(folder, PackOrder.of(folder), order);
  }

  private static Step changeOrder(Path folder, List<String> from, List<String> to) {
    return ifPresent(
        folder,
        () -> {
          PackOrder.change(folder, from, to);
          return changeOrder(folder, to, from);
        });
  }

  private static Step setHeader(Path folder, String name, String author) {
    return ifPresent(
        folder,
        () -> {
          PackIndex before = PackOrder.index(folder);
          Disk.write(
              PackFiles.indexFile(folder),
              new PackIndex(name, author, before.order(), before.otherLines()).text());
          return setHeader(folder, before.name(), before.author());
        });
  }

  /** If a step fails, those before it are undone. */
  private static Step inSequence(List<Step> steps) {
    return () -> {
      Deque<Step> undo = new ArrayDeque<>();
      try {
        steps.forEach(step -> undo.push(step.perform()));
      } catch (BadInput e) {
        undo.forEach(Step::perform);
        throw e;
      }
      return inSequence(List.copyOf(undo));
    };
  }

  private static boolean isSameOrFree(Path from, Path to) {
    return Disk.name(from).equals(Disk.name(to))
        || !Disk.list(folderOf(to)).contains(Disk.name(to));
  }

  private static Path free(Path wanted) {
    return wanted.resolveSibling(
        FileNames.unused(Trash.stem(wanted), Trash.ending(wanted), Disk.list(folderOf(wanted))));
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNull(file.toAbsolutePath().getParent());
  }

  private static Path freeFile(Path folder, String name, List<String> taken) {
    String file = FileNames.unused(FileNames.safe(name), LevelType.LEVELS.ending(), taken);
    taken.add(file);
    return folder.resolve(file);
  }

  private static String describe(List<Path> files) {
    return files.size() == 1
        ? BadInput.quote(PackFiles.readLevel(LevelType.LEVELS, files.get(0)).title())
        : Numbers.count(files.size(), "level");
  }
}
