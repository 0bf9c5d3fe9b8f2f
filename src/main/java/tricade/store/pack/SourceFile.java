package tricade.store.pack;

import static tricade.language.Messages.msg;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.store.Disk;

/**
 * A file in a folder or a zip that is being imported or exported. It is read only when it is
 * needed.
 *
 * @param path from the top of the folder or zip, with {@code /} between its parts
 */
record SourceFile(String path, Content content) {
  private static final int DEEPEST_FOLDER = 6;

  /** No kind of level allows more. */
  private static final int MOST_BYTES = 1 << 20;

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
      throw BadInput.cannotRead(folder, e);
    } catch (UncheckedIOException e) {
      throw BadInput.cannotRead(folder, Objects.requireNonNull(e.getCause()));
    }
  }

  static SourceFile of(Path file) {
    return new SourceFile(Disk.name(file), limit -> Disk.read(file, limit));
  }

  static SourceFile ofText(String name, String text) {
    return new SourceFile(name, limit -> text.getBytes(StandardCharsets.UTF_8));
  }

  /** A pack that has no level files of its own, as such files and an index. */
  static <T> List<SourceFile> ofPack(Pack<T> pack) {
    List<SourceFile> files = new ArrayList<>();
    String cover = "";
    for (Parsed<T> parsed : pack.parsedLevels()) {
      if (parsed.level() != null) {
        files.add(
            new SourceFile(
                (files.size() + 1) + " " + FileNames.safe(parsed.title()) + pack.type().ending(),
                limit -> standingAlone(parsed, "")));
        if (cover.isEmpty() && pack.about().isCover(parsed.file())) {
          cover = files.get(files.size() - 1).path();
        }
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
                .withAbout(pack.about().withCover(cover))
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
    byte[] bytes = content.read(MOST_BYTES);
    if (bytes.length > MOST_BYTES) {
      throw new BadInput(
          msg(
              "%1$s is over the limit of %2$s for a level",
              BadInput.quote(name()), Numbers.bytes(MOST_BYTES)));
    }
    return bytes;
  }

  /**
   * A level as a file of that name that needs no other: its own file if that will do, and else its
   * text with all that it uses.
   */
  static <T> byte[] standingAlone(Parsed<T> parsed, String name) {
    return ownFile(parsed, name)
        .orElseGet(
            () ->
                parsed.type().withComments(parsed.levelOrThrow()).getBytes(StandardCharsets.UTF_8));
  }

  /** Its file's bytes, if alone and under that name they give the same level. */
  private static <T> Optional<byte[]> ownFile(Parsed<T> parsed, String name) {
    ContentType<T> type = parsed.type();
    if (parsed.file().startsWith(Parsed.SHIPPED)
        || !Files.isRegularFile(Disk.path(parsed.file()))
        || PackFiles.isSet(type, Disk.path(parsed.file()))) {
      return Optional.empty();
    }
    byte[] bytes = Disk.read(Disk.path(parsed.file()), MOST_BYTES);
    T alone = type.reader(Map.of()).read(name, bytes).level();
    return alone != null && type.canonical(alone).equals(type.canonical(parsed.levelOrThrow()))
        ? Optional.of(bytes)
        : Optional.empty();
  }
}
