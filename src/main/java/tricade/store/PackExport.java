package tricade.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.lbreakout.SetReader;
import tricade.level.lbreakout.SetWriter;
import tricade.level.text.PackIndex;

/** Writes a pack as one file: a zip if the name says so, and else an LBreakout set. */
public final class PackExport {
  private PackExport() {}

  /**
   * Returns what was approximated. Whatever is at the target is replaced, unless it is the source.
   */
  public static List<String> write(Library.Entry entry, Path target) {
    entry.pack().levelsOrThrow();
    refuseSource(entry, target);
    if (PackZip.isZip(target)) {
      PackZip.write(filesOf(entry), target);
      return List.of();
    }
    SetWriter.Written set = SetWriter.write(entry.pack());
    Disk.write(target, set.text());
    return set.approximations();
  }

  public static void refuseSource(Library.Entry entry, Path target) {
    Path source = entry.path();
    try {
      if (source != null
          && Files.exists(target)
          && (Files.isSameFile(source, target)
              || (isPartOfAPack(target.toRealPath())
                  && Files.isSameFile(
                      source, Objects.requireNonNull(target.toRealPath().getParent()))))) {
        throw new BadInput("cannot export to " + target + ": it is what is being exported");
      }
    } catch (IOException e) {
      throw BadInput.cannot("write", target, e);
    }
  }

  /** Whether the file is just as an export leaves one, so that replacing it loses nobody's work. */
  public static boolean isEarlierExport(Path file) {
    try {
      if (PackZip.isZip(file)) {
        return PackZip.read(
            file,
            files ->
                files.stream().anyMatch(SourceFile::isIndex)
                    && files.stream()
                        .allMatch(
                            each ->
                                each.folder().isEmpty()
                                    && (each.isIndex() || FileNames.isLevel(each.name()))));
      }
      return PackFiles.isSet(file)
          && Arrays.equals(
              SetWriter.write(PackFiles.read(file)).text().getBytes(StandardCharsets.UTF_8),
              Disk.read(file, SetReader.MAX_BYTES));
    } catch (BadInput somethingElse) {
      return false;
    }
  }

  private static boolean isPartOfAPack(Path file) {
    return FileNames.isLevel(Disk.name(file)) || Disk.name(file).equalsIgnoreCase(PackIndex.FILE);
  }

  /** A folder's files go in byte for byte. */
  private static List<SourceFile> filesOf(Library.Entry entry) {
    Path folder = entry.path();
    if (folder == null || !Files.isDirectory(folder)) {
      return SourceFile.ofPack(entry.pack());
    }
    Path index = PackFiles.indexFile(folder);
    return Stream.concat(
            PackFiles.levelNames(folder).stream()
                .sorted()
                .map(name -> SourceFile.of(folder.resolve(name))),
            Stream.of(
                Files.isRegularFile(index)
                    ? SourceFile.of(index)
                    : SourceFile.ofText(
                        PackIndex.FILE,
                        new PackIndex(
                                entry.pack().name(), entry.pack().author(), List.of(), List.of())
                            .text())))
        .toList();
  }
}
