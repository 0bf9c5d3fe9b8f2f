package tricade.editor.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tricade.core.BadInput;
import tricade.level.FileNames;
import tricade.level.text.LevelWriter;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.PackZip;

/**
 * Where the editor puts whatever it deletes or replaces. Nothing here is ever removed, except by
 * restoring it.
 */
public final class Trash {
  /** For each thing in the trash, by its name there: the folder that it came from. */
  public record Origins(Map<String, String> folders) {
    public Origins {
      folders = Map.copyOf(folders);
    }
  }

  public static final Format<Origins> FORMAT = Format.ofFields("a list of origins", Origins.class);

  /** A level, a pack, or a file that an export replaced. */
  public record Item(Path path, Path origin) {}

  private final Home home;
  private final JsonFile<Origins> origins;

  public Trash(Home home) {
    this.home = home;
    // Without its origin an item is restored among the single levels, so damage here needs no
    // telling.
    origins = new JsonFile<>(home.file("trash.json"), FORMAT, notice -> {});
  }

  /** The latest first. */
  public List<Item> items() {
    Map<String, String> folders = origins.load().map(Origins::folders).orElse(Map.of());
    return Disk.list(home.trash()).stream()
        .filter(name -> !name.startsWith("."))
        .map(
            name ->
                new Item(
                    home.trash().resolve(name),
                    folders.containsKey(name) ? Disk.path(folders.get(name)) : home.levels()))
        .sorted(Comparator.comparingLong(item -> -item.path().toFile().lastModified()))
        .toList();
  }

  /** Moves a file or folder here, and returns its new path. */
  Path put(Path path) {
    return noted(Disk.moveInto(home.trash(), path, stem(path), ending(path)), path);
  }

  /** For a file that is about to be written over. */
  public void keepCopy(Path file) {
    Path copy =
        home.trash().resolve(FileNames.unused(stem(file), ending(file), Disk.list(home.trash())));
    try {
      Files.createDirectories(home.trash());
      noted(Files.copy(file, copy), file);
    } catch (IOException e) {
      throw BadInput.cannot("keep a copy of", file, e);
    }
  }

  /** For edits that are being discarded. */
  public void keepUnsaved(Document document) {
    Path file =
        home.trash()
            .resolve(
                FileNames.unused(
                    FileNames.safe(document.title()),
                    FileNames.EXTENSION,
                    Disk.list(home.trash())));
    Disk.write(file, LevelWriter.withComments(document.level()));
    noted(file, document.file().orElse(home.levels().resolve(Disk.name(file))));
  }

  /** Where an item goes back to: its own folder, or the single levels if that has gone. */
  Path placeFor(Item item) {
    return (Files.isDirectory(item.origin()) ? item.origin() : home.levels())
        .resolve(Disk.name(item.path()));
  }

  static String stem(Path path) {
    return Disk.name(path).substring(0, Disk.name(path).length() - ending(path).length());
  }

  static String ending(Path path) {
    String name = Disk.name(path);
    return PackZip.isZip(path)
        ? name.substring(name.lastIndexOf('.'))
        : name.substring(FileNames.stem(name).length());
  }

  private Path noted(Path kept, Path from) {
    boolean unused = kept.toFile().setLastModified(System.currentTimeMillis());
    Map<String, String> folders =
        new TreeMap<>(origins.load().map(Origins::folders).orElse(Map.of()));
    folders.put(Disk.name(kept), String.valueOf(from.toAbsolutePath().getParent()));
    origins.save(new Origins(folders));
    return kept;
  }
}
