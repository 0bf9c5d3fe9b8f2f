package tricade.store.pack;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.store.Disk;
import tricade.store.Home;

/**
 * All the packs of one kind that a player has. A pack is read again only when its files have
 * changed.
 */
public final class Library<T> {
  /** Where a pack comes from. */
  public enum Origin {
    /** Inside the jar. */
    SHIPPED,
    /** The single levels in the home folder, each played on its own. */
    LOOSE,
    /** A pack in the home folder. */
    OWN,
    /** A set of another program that is installed on this machine. */
    INSTALLED
  }

  /** A pack in the library. Shipped ones have no path. */
  public record Entry<T>(Origin origin, @Nullable Path path, Pack<T> pack) {}

  public static final String LOOSE_NAME = "My levels";

  private record Cached<T>(long stamp, Pack<T> pack) {}

  private final ContentType<T> type;
  private final Home home;
  private final Map<Path, Cached<T>> cache = new ConcurrentHashMap<>();

  public Library(ContentType<T> type, Home home) {
    this.type = type;
    this.home = home;
  }

  public ContentType<T> type() {
    return type;
  }

  /** The name that the pack in that folder is shown under. */
  public static String nameOf(Path folder, Home home) {
    return folder.toAbsolutePath().normalize().equals(home.levels().toAbsolutePath().normalize())
        ? LOOSE_NAME
        : PackFiles.name(folder);
  }

  public List<Entry<T>> entries() {
    List<Entry<T>> entries = new ArrayList<>();
    scan(entries::add);
    return entries;
  }

  /** Hands over each pack as soon as it is read. Safe on any thread. */
  public void scan(Consumer<Entry<T>> found) {
    ShippedPacks.all(type).forEach(pack -> found.accept(new Entry<>(Origin.SHIPPED, null, pack)));
    List<Path> paths = visiblePaths(home.levels());
    found.accept(new Entry<>(Origin.LOOSE, home.levels(), loose()));
    paths.stream()
        .filter(path -> Files.isDirectory(path) ? isListed(path) : isSet(path))
        .forEach(path -> found.accept(new Entry<>(Origin.OWN, path, cached(path))));
    Map<String, Path> sets = new TreeMap<>(FileNames.NATURAL);
    // Several folders may hold a set of the same name.
    type.setFormat()
        .ifPresent(
            format ->
                format.folders().stream()
                    .map(Disk::path)
                    .flatMap(folder -> visiblePaths(folder).stream())
                    .filter(path -> format.lists(Disk.name(path)) && isSet(path))
                    .forEach(path -> sets.putIfAbsent(Disk.name(path), path)));
    sets.values().forEach(path -> found.accept(new Entry<>(Origin.INSTALLED, path, cached(path))));
  }

  /** What {@code level} means by a path, or by the name of a level, its file or a pack. */
  public Pack<T> find(String nameOrPath) {
    if (exists(nameOrPath)) {
      return PackFiles.read(type, Disk.path(nameOrPath));
    }
    List<Pack<T>> packs = entries().stream().map(Entry::pack).toList();
    Stream<Pack<T>> byName =
        packs.stream().filter(pack -> pack.name().equalsIgnoreCase(nameOrPath));
    Stream<Pack<T>> levels =
        packs.stream()
            .flatMap(pack -> pack.parsedLevels().stream())
            .filter(
                parsed ->
                    parsed.title().equalsIgnoreCase(nameOrPath)
                        || FileNames.stem(parsed.file())
                            .equalsIgnoreCase(FileNames.stem(nameOrPath)))
            .map(Pack::of);
    return Stream.concat(byName, levels)
        .findFirst()
        .orElseThrow(() -> Ids.unknown(nameOrPath, "level, pack or file", names()));
  }

  /** The names that {@link #find} knows. */
  public List<String> names() {
    return entries().stream()
        .map(Entry::pack)
        .flatMap(
            pack ->
                Stream.concat(
                    Stream.of(pack.name()), pack.parsedLevels().stream().map(Parsed::title)))
        .distinct()
        .toList();
  }

  /** The pack at a path, or of a name. */
  public Optional<Entry<T>> entry(String nameOrPath) {
    if (exists(nameOrPath)) {
      Path path = Disk.path(nameOrPath);
      return FileNames.isLevel(Disk.name(path)) && !type.owns(Disk.name(path))
          ? Optional.empty()
          : Optional.of(new Entry<>(Origin.OWN, path, PackFiles.read(type, path)));
    }
    List<Entry<T>> entries = entries();
    return Stream.concat(
            entries.stream()
                .filter(
                    entry ->
                        entry.path() != null
                            && Disk.name(entry.path()).equalsIgnoreCase(nameOrPath)),
            entries.stream().filter(entry -> entry.pack().name().equalsIgnoreCase(nameOrPath)))
        .findFirst();
  }

  /** A level's name may well be no possible path. */
  private static boolean exists(String nameOrPath) {
    return FileNames.isSpellable(nameOrPath) && Files.exists(Path.of(nameOrPath));
  }

  private Pack<T> loose() {
    Pack<T> folder = cached(home.levels());
    boolean merelyEmpty =
        folder.parsedLevels().isEmpty()
            && visiblePaths(home.levels()).stream().noneMatch(path -> type.owns(Disk.name(path)));
    return merelyEmpty
        ? new Pack<>(type, LOOSE_NAME, "", List.of(), List.of())
        : new Pack<>(type, LOOSE_NAME, "", folder.parsedLevels(), folder.problems());
  }

  /**
   * A folder that holds only another game's levels is that game's; an empty one may become
   * anybody's.
   */
  private boolean isListed(Path folder) {
    List<String> names = PackFiles.namesAt(folder);
    return names.stream().anyMatch(type::owns) || names.stream().noneMatch(FileNames::isLevel);
  }

  private boolean isSet(Path path) {
    return (cache.containsKey(path) && Files.isRegularFile(path)) || PackFiles.isSet(type, path);
  }

  /** A second scan waits for a pack that the first is reading, and does not read it too. */
  private Pack<T> cached(Path path) {
    long stamp = stamp(path);
    return cache
        .compute(
            path,
            (key, known) ->
                known != null && known.stamp() == stamp
                    ? known
                    : new Cached<>(stamp, PackFiles.read(type, path)))
        .pack();
  }

  private static List<Path> visiblePaths(Path folder) {
    try {
      return Disk.list(folder).stream()
          .filter(name -> !name.startsWith("."))
          .sorted(FileNames.NATURAL)
          .map(folder::resolve)
          .toList();
    } catch (BadInput unreadable) {
      // Reading the folder as a pack then shows the player the cause.
      return List.of(folder);
    }
  }

  /** Changes whenever the file does, or a file in the folder. */
  private static long stamp(Path path) {
    File[] children = path.toFile().listFiles();
    long stamp = 0;
    for (File file : children == null ? new File[] {path.toFile()} : children) {
      stamp += (file.lastModified() * 31 + file.length()) * (file.getName().hashCode() | 1);
    }
    return stamp;
  }
}
