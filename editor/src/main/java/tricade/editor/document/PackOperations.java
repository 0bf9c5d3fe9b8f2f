package tricade.editor.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Numbers;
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
 * need be, and to a free name if theirs is taken. So undoing destroys nothing, whatever has
 * happened since.
 */
public final class PackOperations {
  /** A change on disk. Performing it returns the step that undoes it. */
  public interface Step {
    Step perform();
  }

  private final Home home;
  private final Trash trash;
  private final Supplier<List<Document>> documents;
  private final History<Step> history = new History<>();

  public PackOperations(Home home, Supplier<List<Document>> documents) {
    this.home = home;
    this.documents = documents;
    trash = new Trash(home);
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
    history.add("New pack " + BadInput.quote(name), trash(folder));
    return folder;
  }

  public void describePack(Path folder, String name, String author) {
    PackIndex index = index(folder);
    perform(
        "Pack properties",
        setIndex(folder, new PackIndex(name, author, index.order(), index.otherLines())));
  }

  public void deletePack(Path folder) {
    perform("Delete pack " + BadInput.quote(PackFiles.read(folder).name()), trash(folder));
  }

  /** Returns the new levels' files. */
  public List<Path> add(Path folder, int position, List<Level> levels) {
    List<String> order = roomFor(levels.size(), folder);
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
                : Numbers.count(levels.size(), "level")),
        inSequence(steps));
    return files;
  }

  public void delete(Path folder, List<Path> files) {
    List<Step> steps = new ArrayList<>(files.stream().map(this::trash).toList());
    steps.add(setOrder(folder, without(files, folder)));
    perform("Delete " + describe(files), inSequence(steps));
  }

  /** To the end of another pack. */
  public void move(Path folder, List<Path> files, Path target) {
    List<String> order = roomFor(files.size(), target);
    List<String> taken = new ArrayList<>(Disk.list(target));
    List<Step> steps = new ArrayList<>();
    for (Path file : files) {
      Path moved = freeFile(target, Trash.stem(file), taken);
      order.add(Disk.name(moved));
      steps.add(moveLevel(file, moved, null));
    }
    steps.add(setOrder(folder, without(files, folder)));
    steps.add(setOrder(target, order));
    perform("Move " + describe(files), inSequence(steps));
  }

  /** Puts the pack's levels in the order of those files. */
  public void reorder(Path folder, List<Path> files) {
    perform("Reorder", setOrder(folder, files.stream().map(Disk::name).toList()));
  }

  /** Renames the level and its file. */
  public void rename(Path folder, Path file, String name) {
    List<String> others = new ArrayList<>(Disk.list(folder));
    others.remove(Disk.name(file));
    Path target = freeFile(folder, name, others);
    List<String> order = order(folder);
    order.replaceAll(listed -> listed.equals(Disk.name(file)) ? Disk.name(target) : listed);
    perform(
        "Rename " + describe(List.of(file)),
        inSequence(List.of(moveLevel(file, target, name), setOrder(folder, order))));
  }

  /** Returns where it now is. */
  public Path restore(Trash.Item item) {
    Path place = free(trash.placeFor(item));
    perform("Restore " + BadInput.quote(Trash.stem(item.path())), restoring(item.path(), place));
    return place;
  }

  private void perform(String name, Step step) {
    history.add(name, step.perform());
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
          return moveLevel(to, from, name == null ? null : before.level().name());
        });
  }

  private Step trash(Path path) {
    return ifPresent(path, () -> restoring(trash.put(path), path));
  }

  private Step restoring(Path kept, Path wanted) {
    return ifPresent(
        kept,
        () -> {
          Path place = free(wanted);
          Disk.move(kept, place);
          return trash(place);
        });
  }

  private static Step ifPresent(Path path, Step step) {
    return () -> Files.exists(path) ? step.perform() : inSequence(List.of());
  }

  private static Step setOrder(Path folder, List<String> order) {
    return () -> setIndex(folder, index(folder).withOrder(order)).perform();
  }

  private static Step setIndex(Path folder, PackIndex index) {
    return ifPresent(
        folder,
        () -> {
          PackIndex before = index(folder);
          Disk.write(PackFiles.indexFile(folder), index.text());
          return setIndex(folder, before);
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
    String file = FileNames.unused(FileNames.safe(name), FileNames.EXTENSION, taken);
    taken.add(file);
    return folder.resolve(file);
  }

  private static String describe(List<Path> files) {
    return files.size() == 1
        ? BadInput.quote(PackFiles.readLevel(files.get(0)).title())
        : Numbers.count(files.size(), "level");
  }

  private static List<String> roomFor(int more, Path folder) {
    List<String> order = order(folder);
    if (order.size() + more > Pack.MAX_LEVELS) {
      throw new BadInput("the pack would be over the limit of 10,000 levels");
    }
    return order;
  }

  private static List<String> without(List<Path> files, Path folder) {
    List<String> order = order(folder);
    order.removeAll(files.stream().map(Disk::name).toList());
    return order;
  }

  private static List<String> order(Path folder) {
    return new ArrayList<>(index(folder).arrange(PackFiles.levelNames(folder)));
  }

  /** An index that cannot be read is never rewritten. */
  private static PackIndex index(Path folder) {
    List<Problem> problems = new ArrayList<>();
    PackIndex index = PackFiles.readIndex(folder, problems);
    if (!problems.isEmpty()) {
      throw new BadInput(problems.get(0).describe(PackFiles.indexFile(folder).toString()));
    }
    return index;
  }
}
