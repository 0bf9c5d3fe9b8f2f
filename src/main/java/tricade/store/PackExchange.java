package tricade.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.level.FileNames;
import tricade.level.LevelReader;
import tricade.level.LevelWriter;
import tricade.level.Pack;
import tricade.level.PackIndex;
import tricade.level.Reading;
import tricade.level.lbreakout.SetWriter;

/** Packs on their way into the home folder and back out. */
public final class PackExchange {
  private static final int MAX_UNPACKED_BYTES = 64 << 20;
  private static final int MAX_ENTRIES = 3 * Pack.MAX_LEVELS;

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
          Disk.name(source).replaceFirst("(?i)\\.zip$", ""), unzip(source), source, home);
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
  public static List<String> export(Library.Shelf shelf, Path target) {
    shelf.pack().levelsOrThrow();
    if (isZip(target)) {
      exportZip(shelf.pack(), shelf.path(), target);
      return List.of();
    }
    SetWriter.Written set = SetWriter.write(shelf.pack());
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
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw BadInput.cannot("write", target, e);
    }
    Disk.write(target, bytes.toByteArray());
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
                name, withinLimit(name, Disk.read(folder.resolve(name), LevelReader.MAX_BYTES))));
    return files;
  }

  private static Map<String, byte[]> filesOf(Pack pack) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (Reading reading : pack.readings()) {
      if (reading.level() != null) {
        String name =
            (files.size() + 1) + " " + FileNames.safe(reading.title()) + FileNames.EXTENSION;
        files.put(name, LevelWriter.withComments(reading.level()).getBytes(UTF_8));
      }
    }
    files.put(
        PackIndex.FILE,
        new PackIndex(pack.name(), pack.author(), List.copyOf(files.keySet()), List.of())
            .text()
            .getBytes(UTF_8));
    return files;
  }

  /** Only the last part of each entry's name is used, so nothing can land outside the pack. */
  private static Map<String, byte[]> unzip(Path source) {
    Map<String, byte[]> files = new LinkedHashMap<>();
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    long total = 0;
    try (ZipFile zip = openZip(source)) {
      if (zip.size() > MAX_ENTRIES) {
        throw new BadInput("it is over the limit of 10,000 levels");
      }
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name =
            entry
                .getName()
                .substring(
                    Math.max(entry.getName().lastIndexOf('/'), entry.getName().lastIndexOf('\\'))
                        + 1);
        boolean index = name.equalsIgnoreCase(PackIndex.FILE);
        if (index || FileNames.isLevel(name)) {
          byte[] bytes =
              withinLimit(name, zip.getInputStream(entry).readNBytes(LevelReader.MAX_BYTES + 1));
          total += bytes.length;
          if (total > MAX_UNPACKED_BYTES || (!index && taken.size() >= Pack.MAX_LEVELS)) {
            throw new BadInput(
                "it is over the limit of "
                    + (total > MAX_UNPACKED_BYTES ? "64 MB unpacked" : "10,000 levels"));
          }
          String safe =
              index ? PackIndex.FILE : FileNames.safe(FileNames.stem(name)) + FileNames.EXTENSION;
          if (!index && !taken.add(safe)) {
            safe = FileNames.stem(safe) + " (" + taken.size() + ")" + FileNames.EXTENSION;
            taken.add(safe);
          }
          files.putIfAbsent(safe, bytes);
        }
      }
    } catch (ZipException | EOFException | IllegalArgumentException e) {
      throw new BadInput("cannot import " + source + ": it is not a whole zip file");
    } catch (IOException e) {
      throw BadInput.cannot("import", source, e);
    } catch (BadInput e) {
      throw new BadInput("cannot import " + source + ": " + e.getMessage());
    }
    return files;
  }

  private static ZipFile openZip(Path source) throws IOException {
    try {
      return new ZipFile(source.toFile());
    } catch (ZipException namesAreNotUtf8) {
      return new ZipFile(source.toFile(), Charset.forName("IBM437"));
    }
  }

  private static byte[] withinLimit(String name, byte[] bytes) {
    if (bytes.length > LevelReader.MAX_BYTES) {
      throw new BadInput(BadInput.quote(name) + " is over the limit of 1 MB for a level");
    }
    return bytes;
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
        Disk.list(staging).forEach(left -> Disk.delete(staging.resolve(left)));
        Disk.delete(staging);
      }
    }
  }
}
