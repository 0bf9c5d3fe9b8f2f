package tricade.store;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.Pack;
import tricade.level.text.LevelReader;
import tricade.level.text.PackIndex;

/** The files of a pack, by name, as one zip. */
final class PackZip {
  private static final int MAX_UNPACKED_BYTES = 64 << 20;
  private static final int MAX_ENTRIES = 3 * Pack.MAX_LEVELS;

  private PackZip() {}

  static void write(Map<String, byte[]> files, Path target) {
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

  /** Only the last part of each entry's name is used, so nothing can land outside the pack. */
  static Map<String, byte[]> read(Path source) {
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

  static byte[] withinLimit(String name, byte[] bytes) {
    if (bytes.length > LevelReader.MAX_BYTES) {
      throw new BadInput(BadInput.quote(name) + " is over the limit of 1 MB for a level");
    }
    return bytes;
  }
}
