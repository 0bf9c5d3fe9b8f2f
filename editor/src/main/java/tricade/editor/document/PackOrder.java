package tricade.editor.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tricade.bricks.level.text.LevelType;
import tricade.content.FileNames;
import tricade.content.Pack;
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
    if (!orNone(folder).isEmpty()) {
      List<String> order = of(folder);
      order.remove(Disk.name(file));
      order.add(Disk.name(file));
      change(folder, order, order);
    }
  }

  static List<String> of(Path folder) {
    return new ArrayList<>(index(folder).arrange(PackFiles.levelNames(LevelType.LEVELS, folder)));
  }

  static List<String> withRoomFor(int more, Path folder) {
    List<String> order = of(folder);
    if (order.size() + more > Pack.MAX_LEVELS) {
      throw new BadInput("the pack would be over the limit of 10,000 levels");
    }
    return order;
  }

  static List<String> without(List<Path> files, Path folder) {
    List<String> order = of(folder);
    order.removeAll(files.stream().map(Disk::name).toList());
    return order;
  }

  /** For work that must go on even if the index is damaged. */
  static List<String> orNone(Path folder) {
    try {
      return of(folder);
    } catch (BadInput unreadable) {
      return new ArrayList<>();
    }
  }

  /** Levels that are in neither order have been saved since, and stay at the end. */
  static void change(Path folder, List<String> from, List<String> to) {
    Set<String> others = new LinkedHashSet<>(of(folder));
    from.forEach(others::remove);
    Set<String> order = new LinkedHashSet<>(to);
    order.addAll(others);
    // A folder may also hold levels of the other games, which keep their order.
    index(folder).order().stream()
        .filter(name -> FileNames.isLevel(name) && !LevelType.LEVELS.owns(name))
        .forEach(order::add);
    Disk.write(PackFiles.indexFile(folder), index(folder).withOrder(List.copyOf(order)).text());
  }

  /** Throws if it cannot be read, so that such an index is never rewritten. */
  static PackIndex index(Path folder) {
    List<Problem> problems = new ArrayList<>();
    PackIndex index = PackFiles.readIndex(folder, problems);
    if (!problems.isEmpty()) {
      throw new BadInput(problems.get(0).describe(PackFiles.indexFile(folder).toString()));
    }
    return index;
  }
}
