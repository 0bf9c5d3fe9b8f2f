package tricade.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.Problem;
import tricade.level.lbreakout.SetReader;
import tricade.level.text.LevelReader;
import tricade.level.text.PackIndex;

/** Reads what a path names: a level file, a pack folder or an LBreakout set. */
public final class PackFiles {
  private PackFiles() {}

  /** Whatever is wrong, a missing file included, comes back among the pack's problems. */
  public static Pack read(Path path) {
    if (Files.isDirectory(path)) {
      return readFolder(path);
    }
    if (PackZip.isZip(path)) {
      return Pack.failed(Disk.name(path), path.toString(), "it is a zip; import it first");
    }
    try {
      byte[] bytes =
          Disk.read(
              path,
              FileNames.isLevel(Disk.name(path)) ? LevelReader.MAX_BYTES : SetReader.MAX_BYTES);
      return !FileNames.isLevel(Disk.name(path)) && SetReader.looksLikeSet(bytes)
          ? SetReader.read(path.toString(), bytes)
          : Pack.of(LevelReader.read(path.toString(), bytes));
    } catch (BadInput e) {
      return Pack.failed(Disk.name(path), path.toString(), e.getMessage());
    }
  }

  /** Whether it is an LBreakout set, judged by how it begins. */
  public static boolean isSet(Path file) {
    try {
      return Files.isRegularFile(file)
          && !FileNames.isLevel(Disk.name(file))
          && SetReader.looksLikeSet(Disk.read(file, 4096));
    } catch (BadInput unreadable) {
      return false;
    }
  }

  public static ParsedLevel readLevel(Path file) {
    try {
      return LevelReader.read(file.toString(), Disk.read(file, LevelReader.MAX_BYTES));
    } catch (BadInput e) {
      return ParsedLevel.failed(file.toString(), Problem.error(1, e.getMessage()));
    }
  }

  /** The names of a folder's level files, in no order. */
  public static List<String> levelNames(Path folder) {
    List<String> names =
        Disk.list(folder).stream()
            .filter(FileNames::isLevel)
            .filter(name -> Files.isRegularFile(folder.resolve(name)))
            .toList();
    if (names.size() > Pack.MAX_LEVELS) {
      throw new BadInput("the pack is over the limit of 10,000 levels");
    }
    return names;
  }

  /** The folder's {@code pack.txt}, in whichever letter case it has. */
  public static Path indexFile(Path folder) {
    return folder.resolve(
        Disk.list(folder).stream()
            .filter(PackIndex.FILE::equalsIgnoreCase)
            .max(Comparator.naturalOrder())
            .orElse(PackIndex.FILE));
  }

  public static PackIndex readIndex(Path folder, List<Problem> problems) {
    Path file = indexFile(folder);
    return Files.isRegularFile(file)
        ? PackIndex.read(Disk.read(file, LevelReader.MAX_BYTES), problems)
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

  private static Pack readFolder(Path folder) {
    try {
      List<String> names = levelNames(folder);
      List<Problem> problems = new ArrayList<>();
      PackIndex index = readIndex(folder, problems);
      index
          .missingFrom(names)
          .forEach(
              name ->
                  problems.add(
                      Problem.warning(
                          1, "it lists " + BadInput.quote(name) + ", which is not in the folder")));
      Disk.unspellable(folder)
          .forEach(
              name ->
                  problems.add(
                      Problem.error(
                          1,
                          BadInput.quote(name)
                              + " cannot be opened: letters beyond ASCII need a UTF-8 locale")));
      if (names.isEmpty() && problems.stream().noneMatch(Problem::isError)) {
        String cause =
            "the folder holds no .level files"
                + (Disk.list(folder).stream()
                        .anyMatch(name -> Files.isDirectory(folder.resolve(name)))
                    ? "; name one of the folders in it, or import it"
                    : "");
        // An empty pack is still shown under its own name.
        return new Pack(
            nameOf(folder, index),
            index.author(),
            List.of(),
            List.of(ParsedLevel.failed(folder.toString(), Problem.error(1, cause))));
      }
      return new Pack(
          nameOf(folder, index),
          index.author(),
          index.arrange(names).stream()
              .map(name -> readLevel(folder.resolve(name)).withoutComments())
              .toList(),
          List.of(
              new ParsedLevel(
                  folder.resolve(PackIndex.FILE).toString(),
                  null,
                  problems,
                  ParsedLevel.Lines.UNKNOWN)));
    } catch (BadInput e) {
      return Pack.failed(Disk.name(folder), folder.toString(), e.getMessage());
    }
  }
}
