package tricade.editor.shell.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.PackIndex;
import tricade.content.Problem;
import tricade.core.BadInput;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** The playing order of a pack's files, as its index holds it. */
public final class PackOrder {
  private PackOrder() {}

  /** Lists a new file last; unlisted, it would be sorted by its name. */
  public static void append(Path folder, Path file) {
    ContentType<?> type = Kinds.at(file);
    if (!orNone(type, folder).isEmpty()) {
      List<String> order = of(type, folder);
      order.remove(Disk.name(file));
      order.add(Disk.name(file));
      change(type, folder, order, order);
    }
  }

  static List<String> of(ContentType<?> type, Path folder) {
    return new ArrayList<>(index(folder).arrange(PackFiles.levelNames(type, folder)));
  }

  static List<String> withRoomFor(int more, ContentType<?> type, Path folder) {
    List<String> order = of(type, folder);
    PackFiles.checkCount(type, order.size() + more);
    return order;
  }

  static List<String> without(List<Path> files, Path folder) {
    List<String> order = of(Kinds.at(files.get(0)), folder);
    order.removeAll(files.stream().map(Disk::name).toList());
    return order;
  }

  /** For work that must go on even if the index is damaged. */
  static List<String> orNone(ContentType<?> type, Path folder) {
    try {
      return of(type, folder);
    } catch (BadInput unreadable) {
      return new ArrayList<>();
    }
  }

  /** Levels that are in neither order have been saved since, and stay at the end. */
  static void change(ContentType<?> type, Path folder, List<String> from, List<String> to) {
    Set<String> others = new LinkedHashSet<>(of(type, folder));
    from.forEach(others::remove);
    Set<String> order = new LinkedHashSet<>(to);
    order.addAll(others);
    // A folder may also hold levels of the other games, which keep their order.
    index(folder).order().stream()
        .filter(name -> FileNames.isLevel(name) && !type.owns(name))
        .forEach(order::add);
    Disk.write(PackFiles.indexFile(folder), index(folder).withOrder(List.copyOf(order)).text());
  }

  /** Throws if it cannot be read, so that such an index is never rewritten. */
  public static PackIndex index(Path folder) {
    List<Problem> problems = new ArrayList<>();
    PackIndex index = PackFiles.readIndex(folder, problems);
    if (!problems.isEmpty()) {
      throw new BadInput(problems.get(0).in(PackFiles.indexFile(folder).toString()));
    }
    return index;
  }
}
