package tricade.editor.shell.document;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tricade.content.FileNames;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.language.Labelled;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.HomePaths;
import tricade.store.JsonFile;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackZip;

/**
 * Where the editor puts whatever it deletes or replaces. Nothing here is ever removed, except by
 * restoring it.
 */
public final class Trash {
  /** How something came to be in the trash. */
  public enum Reason implements Labelled {
    DELETED(msgc("in the trash", "Deleted")),
    REPLACED(msgc("in the trash", "Replaced")),
    UNSAVED(msgc("in the trash", "Unsaved edits")),
    /** Put there by hand, or before reasons were noted. */
    UNKNOWN(msgc("in the trash", "Removed"));

    private final Message label;

    Reason(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /**
   * Where something came from, and why.
   *
   * @param folder as {@link HomePaths} stores it
   * @param file its name there, since here it may have got a number
   * @param position a level's place in its pack, or -1
   * @param after the files that were nearest before it, in playing order
   */
  public record Origin(
      String folder, String file, Reason reason, int position, List<String> after) {
    public Origin {
      requireNonNull(folder);
      requireNonNull(file);
      requireNonNull(reason);
      after = List.copyOf(after);
    }

    /** Its place in the pack as that is now: behind the nearest old neighbour that is left. */
    int placeIn(List<String> order) {
      int nearest =
          after.stream().map(order::indexOf).reduce(-1, (far, near) -> near < 0 ? far : near);
      return nearest >= 0
          ? nearest + 1
          : position < 0 ? order.size() : Numbers.clamp(position - after.size(), 0, order.size());
    }
  }

  /** The origin of each thing in the trash, by its name there. */
  public record Origins(Map<String, Origin> items) {
    public Origins {
      items = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(items)));
    }
  }

  private static final int NEIGHBOURS = 5;

  /** A level, a pack, or a file that an export replaced; and the folder that it came from. */
  public record Item(Path path, Path folder, Origin origin) {
    /** The name that it was shown under. */
    public String title() {
      if (Files.isDirectory(path)) {
        return PackFiles.name(path);
      }
      String name = FileNames.isLevel(Disk.name(path)) ? nameIn(Kinds.read(path)) : "";
      return name.isEmpty() ? FileNames.stem(origin.file()) : name;
    }

    private static <T> String nameIn(Parsed<T> parsed) {
      return parsed.level() == null ? "" : parsed.type().name(parsed.levelOrThrow());
    }
  }

  private final Home home;
  private final HomePaths paths;
  private final JsonFile<Origins> origins;

  public Trash(Home home) {
    this.home = home;
    paths = new HomePaths(home);
    Format<Origins> format =
        Format.ofFields(
            msg("a list of origins"),
            Origins.class,
            Trash::fromFoldersAlone,
            this::fromAbsolutePaths);
    // Without its origin an item is restored among the single levels, so damage here needs no
    // telling.
    origins = new JsonFile<>(home.file("trash.json"), format, notice -> {});
  }

  /** The latest first. */
  public List<Item> items() {
    Map<String, Origin> known = known();
    return Disk.list(home.trash()).stream()
        .filter(name -> !name.startsWith("."))
        .map(name -> item(name, known.get(name)))
        .sorted(
            Comparator.comparingLong((Item item) -> -item.path().toFile().lastModified())
                .thenComparing(item -> item.origin().reason() != Reason.UNSAVED))
        .toList();
  }

  private Item item(String name, @Nullable Origin noted) {
    Origin origin =
        noted != null && isPlainName(noted.file())
            ? noted
            : new Origin(paths.toStored(home.levels()), name, Reason.UNKNOWN, -1, List.of());
    return new Item(
        home.trash().resolve(name),
        paths.fromStored(origin.folder()).orElse(home.levels()),
        origin);
  }

  private static boolean isPlainName(String name) {
    return FileNames.isSpellable(name) && Disk.name(Path.of(name)).equals(name);
  }

  /**
   * Moves files or folders of one folder here, all or none, and returns the path that each had, by
   * its new one.
   */
  public Map<Path, Path> put(List<Path> all, BiConsumer<Integer, Integer> progress) {
    List<String> order = all.isEmpty() ? List.of() : orderAround(all.get(0));
    Map<Path, Path> moved = new LinkedHashMap<>();
    Map<Path, Origin> noted = new LinkedHashMap<>();
    try {
      for (Path path : all) {
        Path kept = Disk.moveInto(home.trash(), path, stem(path), ending(path));
        moved.put(kept, path);
        noted.put(kept, originOf(path, Reason.DELETED, order));
        progress.accept(moved.size(), all.size());
      }
    } catch (BadInput e) {
      moved.forEach(Disk::move);
      throw e;
    }
    note(noted);
    return moved;
  }

  /** For a file that is about to be written over. */
  public void keepCopy(Path file) {
    Path copy =
        home.trash().resolve(FileNames.unused(stem(file), ending(file), Disk.list(home.trash())));
    try {
      Files.createDirectories(home.trash());
      note(Map.of(Files.copy(file, copy), originOf(file, Reason.REPLACED)));
    } catch (IOException e) {
      throw BadInput.failed(msg("cannot keep a copy of %s", file), e);
    }
  }

  /** For edits that are being discarded. */
  public void keepUnsaved(Document<?> document) {
    keepUnsaved(document, originOfEdits(document));
  }

  /**
   * Runs something that deletes or replaces those levels' files. Their unsaved edits come here
   * last, so that they are the first to be offered.
   */
  public void keepUnsavedAfter(List<Document<?>> documents, Runnable removal) {
    Map<Document<?>, Origin> edited = new LinkedHashMap<>();
    documents.stream()
        .filter(Document::modified)
        .forEach(each -> edited.put(each, originOfEdits(each)));
    removal.run();
    edited.forEach(this::keepUnsaved);
  }

  private void keepUnsaved(Document<?> document, Origin origin) {
    Path file =
        home.trash()
            .resolve(
                FileNames.unused(
                    FileNames.safe(document.title()),
                    document.type().ending(),
                    Disk.list(home.trash())));
    Disk.write(file, document.source().standingAlone());
    note(Map.of(file, origin));
  }

  /** Where an item goes back to: its own folder, or the single levels if that has gone. */
  Path placeFor(Item item) {
    return (Files.isDirectory(item.folder()) ? item.folder() : home.levels())
        .resolve(item.origin().file());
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

  private Origin originOfEdits(Document<?> document) {
    return originOf(
        document
            .file()
            .orElse(
                home.levels().resolve(FileNames.safe(document.title()) + document.type().ending())),
        Reason.UNSAVED);
  }

  private Origin originOf(Path path, Reason reason) {
    return originOf(path, reason, orderAround(path));
  }

  private static List<String> orderAround(Path path) {
    return FileNames.isLevel(Disk.name(path))
        ? PackOrder.orNone(Kinds.at(path), LevelSource.folderOf(path))
        : List.of();
  }

  private Origin originOf(Path path, Reason reason, List<String> order) {
    int position = order.indexOf(Disk.name(path));
    return new Origin(
        paths.toStored(LevelSource.folderOf(path)),
        Disk.name(path),
        reason,
        position,
        order.subList(Math.max(0, position - NEIGHBOURS), Math.max(0, position)));
  }

  private Map<String, Origin> known() {
    return origins.load().map(Origins::items).orElse(Map.of());
  }

  private void note(Map<Path, Origin> added) {
    Map<String, Origin> items = new TreeMap<>(known());
    items.keySet().retainAll(Set.copyOf(Disk.list(home.trash())));
    if (items.keySet().removeAll(added.keySet().stream().map(Disk::name).toList())) {
      // An earlier item of that name was restored, and must not pass its unknown keys to this one.
      origins.save(new Origins(items));
    }
    added.forEach(
        (kept, origin) -> {
          boolean unused = kept.toFile().setLastModified(System.currentTimeMillis());
          items.put(Disk.name(kept), origin);
        });
    origins.save(new Origins(items));
  }

  /** Version 1 noted only the folder. */
  private static JsonObject fromFoldersAlone(JsonObject older) {
    JsonObject items = new JsonObject();
    older
        .remove("folders")
        .getAsJsonObject()
        .asMap()
        .forEach(
            (name, folder) -> {
              JsonObject origin = new JsonObject();
              origin.add("folder", folder);
              origin.addProperty("file", name);
              origin.addProperty("reason", Reason.UNKNOWN.name());
              origin.addProperty("position", -1);
              origin.add("after", new JsonArray());
              items.add(name, origin);
            });
    older.add("items", items);
    return older;
  }

  /** Version 2 held absolute paths. */
  private JsonObject fromAbsolutePaths(JsonObject older) {
    for (JsonElement item : older.getAsJsonObject("items").asMap().values()) {
      paths.migrate(item.getAsJsonObject(), "folder");
    }
    return older;
  }
}
