package tricade.editor.shell.panel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.widget.Thumbnails;
import tricade.store.Disk;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/**
 * The packs that the editor lists: those of the library, and any from outside it that were opened
 * here.
 */
final class ListedPacks {
  private final Thumbnails thumbnails;
  private final Set<Path> external = new LinkedHashSet<>();

  ListedPacks(Thumbnails thumbnails) {
    this.thumbnails = thumbnails;
  }

  void add(Path pack) {
    external.add(pack.toAbsolutePath().normalize());
  }

  List<Library.Entry<?>> of(ContentType<?> kind) {
    Library<?> library = thumbnails.kind(kind).library();
    List<Library.Entry<?>> entries = new ArrayList<>(library.entries());
    external.removeIf(
        path -> !Files.exists(path) || entries.stream().anyMatch(entry -> isAt(entry, path)));
    external.stream()
        .filter(path -> fits(path, kind))
        .forEach(path -> library.entry(path.toString()).ifPresent(entries::add));
    return entries;
  }

  /** An empty folder may become a pack of any kind. */
  static boolean fits(Path pack, ContentType<?> kind) {
    return PackFiles.typesAt(Kinds.ALL, pack).contains(kind)
        || (Files.isDirectory(pack) && Disk.list(pack).stream().noneMatch(FileNames::isLevel));
  }

  static boolean isAt(Library.Entry<?> entry, Path path) {
    return entry.path() != null
        && entry.path().toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize());
  }

  /** Empty for a pack that cannot be changed: one that ships, or an LBreakout set. */
  static Optional<Path> folderOf(Library.Entry<?> entry) {
    return Optional.ofNullable(entry.path()).filter(path -> !Files.isRegularFile(path));
  }
}
