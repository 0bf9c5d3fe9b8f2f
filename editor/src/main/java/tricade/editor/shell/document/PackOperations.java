package tricade.editor.shell.document;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.PackIndex;
import tricade.core.BadInput;
import tricade.core.Text;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/** Changes to pack folders, which go to disk at once and can be undone. */
public final class PackOperations {
  /** Hears of an operation, on the thread that performs it. */
  public interface Listener {
    /** Has each open document told of a change to a file. */
    void toDocuments(Consumer<Document<?>> news);

    default void progress(int done, int all) {}
  }

  /** An entry of the history: a step, and the pack that it changes. */
  private record Change(Path pack, PackSteps.Step step) {}

  /**
   * What an undo or redo did.
   *
   * @param place a level or pack that it brought back, or else the pack that it changed
   * @param trashed whether it put anything in the trash
   */
  public record Outcome(Path place, boolean trashed) {}

  private final Home home;
  private final PackSteps steps;
  private final History<Change> history = new History<>();

  public PackOperations(Home home, Listener listener) {
    this.home = home;
    steps = new PackSteps(home, listener);
  }

  public History<?> history() {
    return history;
  }

  public Outcome undo() {
    history.undo(this::replay);
    return steps.outcome;
  }

  public Outcome redo() {
    history.redo(this::replay);
    return steps.outcome;
  }

  public Path createPack(String wanted, String author) {
    String name = PackFiles.unusedName(Text.oneLine(wanted), home);
    Path folder =
        home.levels().resolve(FileNames.unused(FileNames.safe(name), "", Disk.list(home.levels())));
    Disk.write(
        folder.resolve(PackIndex.FILE), new PackIndex(name, author, List.of(), List.of()).text());
    history.add(
        msg("New pack %s", nameOf(folder)), new Change(folder, steps.trash(List.of(folder))));
    return folder;
  }

  /**
   * Makes a step of an import, which has just put those packs, or that level, in the home folder.
   */
  public void imported(List<Path> paths) {
    Path first = paths.get(0);
    if (Files.isDirectory(first)) {
      history.add(
          paths.size() == 1
              ? msg("Import pack %s", nameOf(first))
              : msgn("Import %d pack", "Import %d packs", paths.size()),
          new Change(first, steps.trash(paths)));
    } else {
      PackOrder.append(home.levels(), first);
      history.add(
          msg("Import %s", titleOf(first)),
          new Change(home.levels(), removal(home.levels(), paths)));
    }
  }

  public void describePack(Path folder, PackIndex described) {
    perform(
        msg("Properties of %s", nameOf(folder)),
        folder,
        List.of(steps.describe(folder, described)));
  }

  public void deletePack(Path folder) {
    perform(msg("Delete pack %s", nameOf(folder)), folder, List.of(steps.trash(List.of(folder))));
  }

  /** The levels are of one kind. Returns their files. */
  public List<Path> add(Path folder, int position, List<? extends LevelSource<?>> levels) {
    ContentType<?> type = levels.get(0).type();
    List<String> order = PackOrder.withRoomFor(levels.size(), type, folder);
    List<String> taken = new ArrayList<>(Disk.list(folder));
    List<Path> files = new ArrayList<>();
    List<PackSteps.Step> all = new ArrayList<>();
    for (LevelSource<?> level : levels) {
      Path file = freeFile(type, folder, level.name(), taken);
      order.add(Math.min(position, order.size() - files.size()) + files.size(), Disk.name(file));
      files.add(file);
      all.add(steps.create(file, level));
    }
    all.add(steps.setOrder(type, folder, order));
    perform(
        levels.size() == 1
            ? msg("Add %1$s to %2$s", BadInput.quote(levels.get(0).name()), nameOf(folder))
            : msgn(
                "Add %1$d level to %2$s", "Add %1$d levels to %2$s", levels.size(), nameOf(folder)),
        folder,
        all);
    return files;
  }

  public void delete(Path folder, List<Path> files) {
    perform(
        files.size() == 1
            ? msg("Delete %1$s from %2$s", titleOf(files.get(0)), nameOf(folder))
            : msgn(
                "Delete %1$d level from %2$s",
                "Delete %1$d levels from %2$s", files.size(), nameOf(folder)),
        folder,
        List.of(removal(folder, files)));
  }

  /**
   * To the end of another pack. A level that names no author takes that of the pack which it
   * leaves.
   */
  public void move(Path folder, List<Path> files, Path target) {
    ContentType<?> type = Kinds.at(files.get(0));
    List<String> order = PackOrder.withRoomFor(files.size(), type, target);
    List<String> taken = new ArrayList<>(Disk.list(target));
    String author = PackOrder.index(folder).author();
    boolean sameAuthor = author.equals(PackOrder.index(target).author());
    List<PackSteps.Step> all = new ArrayList<>();
    for (Path file : files) {
      Path moved = freeFile(type, target, Trash.stem(file), taken);
      order.add(Disk.name(moved));
      boolean credited = sameAuthor || !Document.open(type, file).source().author().isEmpty();
      all.add(steps.rewrite(file, moved, credited ? Map.of() : Map.of("author", author)));
    }
    all.add(steps.setOrder(type, folder, PackOrder.without(files, folder)));
    all.add(steps.setOrder(type, target, order));
    perform(
        files.size() == 1
            ? msg("Move %1$s to %2$s", titleOf(files.get(0)), nameOf(target))
            : msgn(
                "Move %1$d level to %2$s",
                "Move %1$d levels to %2$s", files.size(), nameOf(target)),
        folder,
        all);
  }

  /** Puts the pack's levels in the order of those files. */
  public void reorder(Path folder, List<Path> files) {
    perform(
        msg("Reorder %s", nameOf(folder)),
        folder,
        List.of(
            steps.setOrder(
                Kinds.at(files.get(0)), folder, files.stream().map(Disk::name).toList())));
  }

  /** Gives each of those levels those values in its header. */
  public void setProperties(Path folder, List<Path> files, Map<String, String> header) {
    perform(
        files.size() == 1
            ? msg("Properties of %s", titleOf(files.get(0)))
            : msgn("Properties of %d level", "Properties of %d levels", files.size()),
        folder,
        files.stream().map(file -> steps.rewrite(file, file, header)).toList());
  }

  public void rename(Path folder, Path file, String name) {
    String title = Kinds.read(file).title();
    rename(
        folder,
        file,
        isNamedAfter(file, title) ? fileFor(name, file) : file,
        title,
        Map.of("name", name));
  }

  /** For a level that has just been saved under another name than that. */
  public void followName(Path file, String earlierTitle) {
    String title = Kinds.read(file).title();
    if (!title.equals(earlierTitle)
        && isNamedAfter(file, earlierTitle)
        && file.startsWith(home.levels().toAbsolutePath().normalize())) {
      rename(LevelSource.folderOf(file), file, fileFor(title, file), Disk.name(file), Map.of());
    }
  }

  /** Returns where it now is. A level gets its old place in the pack. */
  public Path restore(Trash.Item item) {
    Path place = PackSteps.free(new Trash(home).placeFor(item));
    Path folder = LevelSource.folderOf(place);
    List<PackSteps.Step> all = new ArrayList<>(List.of(steps.restore(Map.of(item.path(), place))));
    Message name = msg("Restore %s", BadInput.quote(item.title()));
    if (FileNames.isLevel(Disk.name(place))) {
      name = msg("Restore %1$s to %2$s", BadInput.quote(item.title()), nameOf(folder));
      List<String> order = PackOrder.orNone(Kinds.at(place), folder);
      boolean ownPack = folder.equals(item.folder().toAbsolutePath());
      order.add(ownPack ? item.origin().placeIn(order) : order.size(), Disk.name(place));
      // A folder that is no pack of the library gets no index that it did not have.
      if (order.size() > 1
          && (folder.startsWith(home.levels().toAbsolutePath())
              || Files.exists(PackFiles.indexFile(folder)))) {
        all.add(steps.setOrder(Kinds.at(place), folder, order));
      }
    }
    perform(name, Files.isDirectory(item.path()) ? place : folder, all);
    return place;
  }

  private void rename(
      Path folder, Path file, Path target, String what, Map<String, String> header) {
    List<String> order = PackOrder.of(Kinds.at(file), folder);
    order.replaceAll(listed -> listed.equals(Disk.name(file)) ? Disk.name(target) : listed);
    List<PackSteps.Step> all =
        new ArrayList<>(
            List.of(
                steps.rewrite(file, target, header),
                steps.setOrder(Kinds.at(file), folder, order)));
    PackIndex index = PackOrder.index(folder);
    if (index.about().isCover(Disk.name(file))) {
      all.add(steps.describe(folder, index.withAbout(index.about().withCover(Disk.name(target)))));
    }
    perform(msg("Rename %1$s in %2$s", BadInput.quote(what), nameOf(folder)), folder, all);
  }

  /** Only such a file follows its level's name. Any other has been named on purpose. */
  private static boolean isNamedAfter(Path file, String title) {
    return Pattern.compile(
            Pattern.quote(FileNames.safe(title)) + "( \\d+)?",
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
        .matcher(Trash.stem(file))
        .matches();
  }

  private static Path fileFor(String name, Path file) {
    Path folder = LevelSource.folderOf(file);
    List<String> others = new ArrayList<>(Disk.list(folder));
    others.remove(Disk.name(file));
    return file.resolveSibling(Disk.name(freeFile(Kinds.at(file), folder, name, others)));
  }

  private void perform(Message name, Path pack, List<PackSteps.Step> all) {
    history.add(name, new Change(pack, steps.inSequence(all).perform()));
  }

  private Change replay(Change change) {
    steps.outcome = new Outcome(change.pack(), false);
    return new Change(change.pack(), change.step().perform());
  }

  private PackSteps.Step removal(Path folder, List<Path> files) {
    return steps.inSequence(
        List.of(
            steps.trash(files),
            steps.setOrder(Kinds.at(files.get(0)), folder, PackOrder.without(files, folder))));
  }

  private String nameOf(Path folder) {
    return BadInput.quote(Kinds.packName(Library.nameOf(folder, home)).shown());
  }

  private static Path freeFile(ContentType<?> type, Path folder, String name, List<String> taken) {
    String file = FileNames.unused(FileNames.safe(name), type.ending(), taken);
    taken.add(file);
    return folder.resolve(file);
  }

  private static String titleOf(Path file) {
    return BadInput.quote(Kinds.read(file).title());
  }
}
