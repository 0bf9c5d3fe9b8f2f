package tricade.editor.shell.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.pack.PackFiles;

/**
 * The last saved versions of each level, as level files in a folder that is named after its path.
 */
public record Versions(Home home) {
  public static final int KEPT = 20;

  /** One of them, and when it had been saved. */
  public record Version<T>(Instant saved, LevelSource<T> source) {}

  /**
   * For a file that is about to be saved over. One that cannot be read is not a version of
   * anything.
   */
  public void keep(ContentType<?> type, Path file) {
    if (Files.exists(file) && PackFiles.readLevel(type, file).level() != null) {
      Disk.write(
          folderOf(file).resolve(file.toFile().lastModified() + type.ending()),
          Document.open(type, file).source().standingAlone());
      files(file).stream().skip(KEPT).forEach(Disk::delete);
    }
  }

  /** The latest first. */
  public <T> List<Version<T>> of(ContentType<T> type, Path file) {
    return files(file).stream()
        .filter(kept -> PackFiles.readLevel(type, kept).level() != null)
        .map(
            kept ->
                new Version<>(
                    Instant.ofEpochMilli(Long.parseLong(FileNames.stem(Disk.name(kept)))),
                    Document.open(type, kept).source()))
        .toList();
  }

  /** For a level that has been renamed or moved. */
  void follow(Path from, Path to) {
    for (Path kept : files(from)) {
      Path target = folderOf(to).resolve(Disk.name(kept));
      if (Files.notExists(target)) {
        Disk.move(kept, target);
      }
    }
  }

  private List<Path> files(Path file) {
    Path folder = folderOf(file);
    return Disk.list(folder).stream()
        .filter(name -> name.matches("\\d{1,18}\\.\\w+"))
        .sorted(FileNames.NATURAL.reversed())
        .map(folder::resolve)
        .toList();
  }

  private Path folderOf(Path file) {
    return home.file("versions")
        .resolve(
            UUID.nameUUIDFromBytes(new HomePaths(home).toStored(file).getBytes(UTF_8)).toString());
  }
}
