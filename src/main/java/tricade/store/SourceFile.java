package tricade.store;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.text.LevelReader;
import tricade.level.text.LevelWriter;
import tricade.level.text.PackIndex;

/**
 * A file in a folder or a zip that is being imported or exported. It is read only when it is
 * needed.
 *
 * @param path from the top of the folder or zip, with {@code /} between its parts
 */
record SourceFile(String path, Content content) {
  private static final int DEEPEST_FOLDER = 6;

  /** Reads at most one byte more than the limit. */
  interface Content {
    byte[] read(int limit);
  }

  /** All files in a folder and the folders below it. */
  static List<SourceFile> inFolder(Path folder) {
    try (Stream<Path> files = Files.walk(folder.toRealPath(), DEEPEST_FOLDER)) {
      Path top = folder.toRealPath();
      return files
          .filter(Files::isRegularFile)
          .limit(PackZip.MAX_ENTRIES + 1L)
          .map(
              file ->
                  new SourceFile(
                      top.relativize(file).toString().replace(File.separatorChar, '/'),
                      limit -> Disk.read(file, limit)))
          .toList();
    } catch (IOException e) {
      throw BadInput.cannot("read", folder, e);
    } catch (UncheckedIOException e) {
      throw BadInput.cannot("read", folder, Objects.requireNonNull(e.getCause()));
    }
  }

  static SourceFile of(Path file) {
    return new SourceFile(Disk.name(file), limit -> Disk.read(file, limit));
  }

  static SourceFile ofText(String name, String text) {
    return new SourceFile(name, limit -> text.getBytes(StandardCharsets.UTF_8));
  }

  /** A pack that has no level files of its own, as such files and an index. */
  static List<SourceFile> ofPack(Pack pack) {
    List<SourceFile> files = new ArrayList<>();
    for (ParsedLevel parsed : pack.parsedLevels()) {
      Level level = parsed.level();
      if (level != null) {
        files.add(
            new SourceFile(
                (files.size() + 1) + " " + FileNames.safe(parsed.title()) + FileNames.EXTENSION,
                limit -> LevelWriter.withComments(level).getBytes(StandardCharsets.UTF_8)));
      }
    }
    files.add(
        ofText(
            PackIndex.FILE,
            new PackIndex(
                    pack.name(),
                    pack.author(),
                    files.stream().map(SourceFile::path).toList(),
                    List.of())
                .text()));
    return files;
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Empty at the top, and otherwise ending in {@code /}. */
  String folder() {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  boolean isIndex() {
    return name().equalsIgnoreCase(PackIndex.FILE);
  }

  /** What a system or an archiver adds by itself. */
  boolean isClutter() {
    return path.matches("(?is)(.*/)?(\\.[^./][^/]*|__MACOSX|Thumbs\\.db|desktop\\.ini)(/.*)?");
  }

  /** The whole of a level file or an index. */
  byte[] text() {
    byte[] bytes = content.read(LevelReader.MAX_BYTES);
    if (bytes.length > LevelReader.MAX_BYTES) {
      throw new BadInput(BadInput.quote(name()) + " is over the limit of 1 MB for a level");
    }
    return bytes;
  }
}
