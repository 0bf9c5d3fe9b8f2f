package tricade.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.level.FileNames;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.lbreakout.SetWriter;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;
import tricade.level.text.PackIndex;

/** Packs on their way into the home folder and back out. */
public final class PackExchange {
  /** Where an import went, and what it holds. */
  public record Installed(Path path, Pack pack) {
    public String summary() {
      return "Installed "
          + pack.name()
          + " ("
          + Numbers.count(pack.levels().size(), "level")
          + ") as "
          + path;
    }
  }

  private PackExchange() {}

  public static boolean isZip(Path file) {
    return Disk.name(file).toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /**
   * Copies a zip, an LBreakout set, a pack folder or a level into the home folder under a name that
   * is free.
   */
  public static Installed install(Path source, Home home) {
    if (isZip(source)) {
      return installFolder(
          Disk.name(source).replaceFirst("(?i)\\.zip$", ""), PackZip.read(source), source, home);
    }
    Pack pack = PackFiles.read(source);
    pack.levelsOrThrow();
    if (Files.isDirectory(source)) {
      return installFolder(Disk.name(source), filesOf(source), source, home);
    }
    if (PackFiles.isSet(source)) {
      // What a damaged set has lost is reported from the set itself.
      return new Installed(
          installFolder(Disk.name(source), filesOf(pack), source, home).path(), pack);
    }
    Path target =
        home.levels()
            .resolve(
                FileNames.unused(
                    FileNames.safe(FileNames.stem(Disk.name(source))),
                    FileNames.EXTENSION,
                    Disk.list(home.levels())));
    Disk.write(target, Disk.read(source, LevelReader.MAX_BYTES));
    return new Installed(target, PackFiles.read(target));
  }

  /** Writes a zip if the name says so, and else an LBreakout set. Returns what was approximated. */
  public static List<String> export(Library.Entry entry, Path target) {
    entry.pack().levelsOrThrow();
    if (isZip(target)) {
      exportZip(entry.pack(), entry.path(), target);
      return List.of();
    }
    SetWriter.Written set = SetWriter.write(entry.pack());
    Disk.write(target, set.text());
    return set.approximations();
  }

  /** A folder's files go in byte for byte. */
  private static void exportZip(Pack pack, @Nullable Path folder, Path target) {
    Map<String, byte[]> files =
        folder != null && Files.isDirectory(folder) ? filesOf(folder) : filesOf(pack);
    files.putIfAbsent(
        PackIndex.FILE,
        new PackIndex(pack.name(), pack.author(), List.of(), List.of()).text().getBytes(UTF_8));
    PackZip.write(files, target);
  }

  private static Map<String, byte[]> filesOf(Path folder) {
    Map<String, byte[]> files = new TreeMap<>();
    List<String> names = new ArrayList<>(PackFiles.levelNames(folder));
    if (Files.isRegularFile(folder.resolve(PackIndex.FILE))) {
      names.add(PackIndex.FILE);
    }
    names.forEach(
        name ->
            files.put(
                name,
                PackZip.withinLimit(name, Disk.read(folder.resolve(name), LevelReader.MAX_BYTES))));
    return files;
  }

  private static Map<String, byte[]> filesOf(Pack pack) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (ParsedLevel parsed : pack.parsedLevels()) {
      if (parsed.level() != null) {
        String name =
            (files.size() + 1) + " " + FileNames.safe(parsed.title()) + FileNames.EXTENSION;
        files.put(name, LevelWriter.withComments(parsed.level()).getBytes(UTF_8));
      }
    }
    files.put(
        PackIndex.FILE,
        new PackIndex(pack.name(), pack.author(), List.copyOf(files.keySet()), List.of())
            .text()
            .getBytes(UTF_8));
    return files;
  }

  /** The pack is put together under a hidden name, so that it appears whole or not at all. */
  private static Installed installFolder(
      String name, Map<String, byte[]> files, Path source, Home home) {
    if (files.keySet().stream().noneMatch(FileNames::isLevel)) {
      throw new BadInput("cannot import " + source + ": it holds no .level files");
    }
    Path staging = Disk.temporaryBeside(home.levels().resolve("pack"));
    try {
      Files.createDirectories(staging);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.write(staging.resolve(Disk.path(file.getKey())), file.getValue());
      }
      Path folder = Disk.moveInto(home.levels(), staging, FileNames.safe(name), "");
      return new Installed(folder, PackFiles.read(folder));
    } catch (IOException e) {
      throw BadInput.cannot("write", home.levels(), e);
    } finally {
      if (Files.exists(staging)) {
        Disk.deleteFolder(staging);
      }
    }
  }
}
