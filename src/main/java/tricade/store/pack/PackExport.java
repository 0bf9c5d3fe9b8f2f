package tricade.store.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Parsed;
import tricade.content.SetFormat;
import tricade.core.BadInput;
import tricade.language.Message;
import tricade.store.Disk;

/** Writes a pack as one file: a zip if the name says so, and else another program's set. */
public final class PackExport {
  private PackExport() {}

  /**
   * Returns what was approximated. Whatever is at the target is replaced, unless it is the source.
   */
  public static <T> List<Message> export(Library.Entry<T> entry, Path target) {
    Pack<T> pack = entry.pack();
    pack.levelsOrThrow();
    refuseSource(entry, target);
    if (PackZip.isZip(target)) {
      PackZip.write(filesOf(entry), target);
      return List.of();
    }
    SetFormat.Written set =
        pack.type()
            .setFormat()
            .orElseThrow(() -> refused(target, pack.type().term().needsZip()))
            .write(pack);
    Disk.write(target, set.text());
    return set.approximations();
  }

  /**
   * The entry under the name that its receiver is to see. Everybody has loose levels, so those are
   * called after the only one, or after their only author.
   *
   * @param types the kinds of level that go into the file
   */
  public static <T> Library.Entry<T> namedForOthers(
      Library.Entry<T> entry, List<ContentType<?>> types) {
    if (entry.origin() != Library.Origin.LOOSE) {
      return entry;
    }
    Pack<T> pack = entry.pack();
    List<Parsed<?>> levels = new ArrayList<>();
    types.forEach(
        type -> levels.addAll(PackFiles.read(type, requireNonNull(entry.path())).parsedLevels()));
    List<String> authors = levels.stream().map(PackExport::authorOf).distinct().toList();
    String author = authors.size() == 1 ? authors.get(0) : "";
    String name =
        levels.size() == 1
            ? levels.get(0).title()
            : author.isEmpty()
                // Translators: the name of a pack, as the friend who is given it will see it.
                ? tr("Shared levels")
                : tr("Levels by %s", author);
    return new Library.Entry<>(
        entry.origin(),
        entry.path(),
        new Pack<>(pack.type(), name, author, pack.parsedLevels(), pack.problems()));
  }

  private static <T> String authorOf(Parsed<T> parsed) {
    return parsed.level() == null ? "" : parsed.type().author(parsed.levelOrThrow());
  }

  public static void refuseSource(Library.Entry<?> entry, Path target) {
    Path source = entry.path();
    try {
      if (source != null
          && Files.exists(target)
          && (Files.isSameFile(source, target)
              || (FileNames.isPartOfAPack(Disk.name(target.toRealPath()))
                  && Files.isSameFile(source, requireNonNull(target.toRealPath().getParent()))))) {
        throw refused(target, msg("it is what is being exported"));
      }
    } catch (IOException e) {
      throw BadInput.cannotWrite(target, e);
    }
  }

  /** Whether the file is just as an export leaves one, so that replacing it loses nobody's work. */
  public static <T> boolean isEarlierExport(ContentType<T> type, Path file) {
    try {
      if (PackZip.isZip(file)) {
        return PackZip.read(
            file,
            files ->
                files.stream().anyMatch(SourceFile::isIndex)
                    && files.stream()
                        .allMatch(
                            each ->
                                each.folder().isEmpty() && FileNames.isPartOfAPack(each.name())));
      }
      return type.setFormat()
          .filter(
              sets ->
                  PackFiles.isSet(type, file)
                      && Arrays.equals(
                          sets.write(PackFiles.read(type, file)).text().getBytes(UTF_8),
                          Disk.read(file, sets.mostBytes())))
          .isPresent();
    } catch (BadInput somethingElse) {
      return false;
    }
  }

  private static BadInput refused(Path target, Message cause) {
    return BadInput.failed(msg("cannot export to %s", target), cause);
  }

  /** A folder's files go in byte for byte, those of other games too. */
  private static List<SourceFile> filesOf(Library.Entry<?> entry) {
    Path folder = entry.path();
    if (folder == null || !Files.isDirectory(folder)) {
      return SourceFile.ofPack(entry.pack());
    }
    List<SourceFile> files = new ArrayList<>();
    Disk.list(folder).stream()
        .filter(FileNames::isPartOfAPack)
        .sorted()
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .forEach(file -> files.add(SourceFile.of(file)));
    if (entry.origin() == Library.Origin.LOOSE && !entry.pack().name().equals(Library.LOOSE_NAME)) {
      PackIndex index = PackFiles.readIndex(folder, new ArrayList<>());
      files.removeIf(SourceFile::isIndex);
      files.add(
          SourceFile.ofText(
              PackIndex.FILE,
              new PackIndex(
                      entry.pack().name(), entry.pack().author(), index.order(), index.otherLines())
                  .text()));
    } else if (files.stream().noneMatch(SourceFile::isIndex)) {
      files.add(
          SourceFile.ofText(
              PackIndex.FILE,
              new PackIndex(entry.pack().name(), entry.pack().author(), List.of(), List.of())
                  .text()));
    }
    return files;
  }
}
