package tricade.store.pack;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.content.SetFormat;
import tricade.content.Songs;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.Home;

/** Reads what a path names: a level file, a pack folder or another program's set. */
public final class PackFiles {
  private PackFiles() {}

  /** Whatever is wrong, a missing file included, comes back among the pack's problems. */
  public static <T> Pack<T> read(ContentType<T> type, Path path) {
    try {
      return Files.isDirectory(path) ? readFolder(type, path) : readFile(type, path);
    } catch (BadInput e) {
      return Pack.failed(type, Disk.name(path), path.toString(), e.message());
    }
  }

  /** A pack for each kind that is there. What is of no kind is read as the first. */
  public static List<Pack<?>> readAny(List<ContentType<?>> types, Path path) {
    return typesAt(types, path).stream().<Pack<?>>map(type -> read(type, path)).toList();
  }

  /** The kinds of level in a file or folder; if it has none, the first. */
  public static List<ContentType<?>> typesAt(List<ContentType<?>> types, Path path) {
    List<String> names = namesAt(path);
    List<ContentType<?>> found =
        types.stream().filter(type -> names.stream().anyMatch(type::owns)).toList();
    return found.isEmpty() ? types.subList(0, 1) : found;
  }

  /** The names in a folder, or else the file's own. Reading it says why a folder has none. */
  static List<String> namesAt(Path path) {
    try {
      return Files.isDirectory(path) ? Disk.list(path) : List.of(Disk.name(path));
    } catch (BadInput unreadable) {
      return List.of();
    }
  }

  /** Whether it is a set of that kind's other format, judged by how it begins. */
  public static boolean isSet(ContentType<?> type, Path file) {
    try {
      return Files.isRegularFile(file)
          && !FileNames.isLevel(Disk.name(file))
          && type.setFormat()
              .filter(sets -> sets.recognises(Disk.read(file, SetFormat.BYTES_TO_RECOGNISE)))
              .isPresent();
    } catch (BadInput unreadable) {
      return false;
    }
  }

  /** One level file, which may use what its folder shares. */
  public static <T> Parsed<T> readLevel(ContentType<T> type, Path file) {
    try {
      return readLevel(type, readerIn(type, folderOf(file)), file);
    } catch (BadInput e) {
      return Parsed.failed(type, file.toString(), Problem.error(1, e.message()));
    }
  }

  /** The names of a folder's level files of one kind, in no order. */
  public static List<String> levelNames(ContentType<?> type, Path folder) {
    List<String> names =
        Disk.list(folder).stream()
            .filter(type::owns)
            .filter(name -> Files.isRegularFile(folder.resolve(name)))
            .toList();
    checkCount(type, names.size());
    return names;
  }

  public static void checkCount(ContentType<?> type, int levels) {
    if (levels > type.limits().levelsAPack()) {
      throw new BadInput(type.term().tooManyForAPack(type.limits().levelsAPack()));
    }
  }

  /** The folder's {@code pack.txt}, in whichever letter case it has. */
  public static Path indexFile(Path folder) {
    return inAnyCase(folder, PackIndex.FILE);
  }

  /** Those of the kind's shared files that the folder has. */
  static List<Path> sharedFiles(ContentType<?> type, Path folder) {
    return type.sharedFiles().stream()
        .map(name -> inAnyCase(folder, name))
        .filter(Files::isRegularFile)
        .toList();
  }

  public static PackIndex readIndex(Path folder, List<Problem> problems) {
    Path file = indexFile(folder);
    return Files.isRegularFile(file)
        ? PackIndex.read(Disk.read(file, PackIndex.MAX_BYTES), problems)
        : PackIndex.NONE;
  }

  /** The name that a pack folder is shown under, without reading its levels. */
  public static String name(Path folder) {
    try {
      return nameOf(folder, readIndex(folder, new ArrayList<>()));
    } catch (BadInput unreadable) {
      return Disk.name(folder);
    }
  }

  /** The name, with a number if a pack in the home folder is shown under it already. */
  public static String unusedName(String name, Home home) {
    return FileNames.unused(name, "", takenNames(home));
  }

  static List<String> takenNames(Home home) {
    List<String> names = new ArrayList<>(List.of(Library.LOOSE_NAME));
    Disk.list(home.levels()).stream()
        .filter(name -> !name.startsWith("."))
        .map(home.levels()::resolve)
        .filter(Files::isDirectory)
        .forEach(folder -> names.add(name(folder)));
    return names;
  }

  private static String nameOf(Path folder, PackIndex index) {
    return index.name().isEmpty() ? Disk.name(folder) : index.name();
  }

  private static Path inAnyCase(Path folder, String name) {
    return folder.resolve(
        Disk.list(folder).stream()
            .filter(name::equalsIgnoreCase)
            .max(Comparator.naturalOrder())
            .orElse(name));
  }

  private static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of(""));
  }

  /** For the levels of that folder, which may use what it shares. */
  public static <T> ContentType.PackReader<T> readerIn(ContentType<T> type, Path folder) {
    Map<String, byte[]> shared = new LinkedHashMap<>();
    sharedFiles(type, folder)
        .forEach(file -> shared.put(file.toString(), Disk.read(file, type.limits().fileBytes())));
    return type.reader(shared);
  }

  private static <T> Parsed<T> readLevel(
      ContentType<T> type, ContentType.PackReader<T> reader, Path file) {
    try {
      return reader.read(file.toString(), Disk.read(file, type.limits().fileBytes()));
    } catch (BadInput e) {
      return Parsed.failed(type, file.toString(), Problem.error(1, e.message()));
    }
  }

  private static <T> Pack<T> readFile(ContentType<T> type, Path file) {
    String name = Disk.name(file);
    if (PackZip.isZip(file)) {
      throw new BadInput(msg("it is a zip; import it first"));
    } else if (Stream.of(FileNames.PATHS, FileNames.BOSSES).anyMatch(name::equalsIgnoreCase)) {
      throw new BadInput(msg("it is a part of a pack; play or check its folder"));
    } else if (FileNames.isLevel(name) && !type.owns(name)) {
      throw new BadInput(msg("it is for another game; this one plays %s files", type.ending()));
    }
    // Read once only, since it may be a pipe.
    Optional<SetFormat<T>> sets = type.setFormat().filter(format -> !type.owns(name));
    byte[] bytes =
        Disk.read(file, sets.map(SetFormat::mostBytes).orElse(type.limits().fileBytes()));
    if (sets.isPresent() && sets.get().recognises(bytes)) {
      return sets.get().read(file.toString(), bytes);
    }
    ContentType.PackReader<T> reader = readerIn(type, folderOf(file));
    Parsed<T> level = reader.read(file.toString(), bytes);
    return new Pack<>(type, level.title(), "", List.of(level), reader.problems());
  }

  private static <T> Pack<T> readFolder(ContentType<T> type, Path folder) {
    List<String> names = levelNames(type, folder);
    long bytes = names.stream().mapToLong(name -> folder.resolve(name).toFile().length()).sum();
    if (bytes > type.limits().packBytes()) {
      throw new BadInput(
          msg("the pack is over the limit of %s", Numbers.bytes(type.limits().packBytes())));
    }
    List<Problem> problems = new ArrayList<>();
    PackIndex index = readIndex(folder, problems);
    List<String> ofAnyKind =
        Disk.list(folder).stream()
            .filter(name -> FileNames.isLevel(name) && Files.isRegularFile(folder.resolve(name)))
            .toList();
    problems.addAll(missingFiles(folder, index, ofAnyKind));
    problems.addAll(inspect(index.about(), ofAnyKind));
    if (names.isEmpty() && problems.stream().noneMatch(Problem::isError)) {
      Message cause =
          Disk.list(folder).stream().anyMatch(name -> Files.isDirectory(folder.resolve(name)))
              ? msg(
                  "the folder holds no %s files; name one of the folders in it, or import it",
                  type.ending())
              : msg("the folder holds no %s files", type.ending());
      // An empty pack is still shown under its own name.
      return new Pack<>(
          type,
          nameOf(folder, index),
          index.author(),
          List.of(),
          List.of(Parsed.failed(type, folder.toString(), Problem.error(1, cause))),
          index.about());
    }
    ContentType.PackReader<T> reader = readerIn(type, folder);
    Parsed<T> ofIndex =
        Parsed.withoutLevel(type, folder.resolve(PackIndex.FILE).toString(), problems);
    return new Pack<>(
        type,
        nameOf(folder, index),
        index.author(),
        index.arrange(names).stream()
            .map(name -> readLevel(type, reader, folder.resolve(name)).withoutComments())
            .toList(),
        Stream.concat(Stream.of(ofIndex), reader.problems().stream()).toList(),
        index.about());
  }

  /** A pack plays as well without its cover or song, so these are warnings. */
  private static List<Problem> inspect(PackIndex.About about, List<String> levels) {
    List<Problem> warnings = new ArrayList<>();
    if (!about.cover().isEmpty() && levels.stream().noneMatch(about::isCover)) {
      warnings.add(
          Problem.warning(
              1, msg("its cover %s is not in the folder", BadInput.quote(about.cover()))));
    }
    if (!about.song().isEmpty() && Songs.find(about.song()).isEmpty()) {
      warnings.add(
          Problem.warning(
              1,
              Ids.unknown(about.song(), quoted -> msg("unknown song %s", quoted), Songs.ALL)
                  .message()));
    }
    return warnings;
  }

  /** What the index lists in vain, and what cannot be opened here. */
  private static List<Problem> missingFiles(Path folder, PackIndex index, List<String> levels) {
    return Stream.concat(
            index.missingFrom(levels).stream()
                // Translators: "It" is the pack's index, pack.txt.
                .map(name -> msg("it lists %s, which is not in the folder", BadInput.quote(name)))
                .map(cause -> Problem.warning(1, cause)),
            Disk.unspellable(folder).stream()
                .map(BadInput::quote)
                .map(
                    name ->
                        msg("%s cannot be opened: letters beyond ASCII need a UTF-8 locale", name))
                .map(cause -> Problem.error(1, cause)))
        .toList();
  }
}
