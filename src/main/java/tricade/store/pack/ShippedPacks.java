package tricade.store.pack;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Parsed;
import tricade.core.Resources;

/** The packs inside the jar, which {@code levels/packs.txt} lists. */
public final class ShippedPacks {
  private static final List<String> FOLDERS =
      Resources.entries("levels/packs.txt").stream().map(name -> "levels/" + name).toList();
  private static final Map<String, Pack<?>> READ = new ConcurrentHashMap<>();
  private static final Map<String, PackIndex> INDEXES = new ConcurrentHashMap<>();

  private ShippedPacks() {}

  /** Those of one kind. The first is the game's campaign. */
  public static <T> List<Pack<T>> all(ContentType<T> type) {
    return folders(type).map(folder -> read(type, folder)).toList();
  }

  public static <T> Pack<T> campaign(ContentType<T> type) {
    return read(type, folders(type).findFirst().orElseThrow());
  }

  /** The campaign's first level alone, which is much quicker to get. */
  public static <T> Pack<T> opening(ContentType<T> type) {
    String folder = folders(type).findFirst().orElseThrow();
    return Pack.of(level(reader(type, folder), folder, index(folder).order().get(0)));
  }

  /** The pack in any folder of the jar. */
  @SuppressWarnings("unchecked") // The key holds the kind's file ending.
  public static <T> Pack<T> read(ContentType<T> type, String folder) {
    return (Pack<T>)
        READ.computeIfAbsent(
            folder + type.ending(),
            key -> {
              PackIndex index = index(folder);
              ContentType.PackReader<T> reader = reader(type, folder);
              return new Pack<>(
                  type,
                  index.name(),
                  index.author(),
                  index.order().stream().map(file -> level(reader, folder, file)).toList(),
                  reader.problems(),
                  index.about());
            });
  }

  private static Stream<String> folders(ContentType<?> type) {
    return FOLDERS.stream().filter(folder -> index(folder).order().stream().anyMatch(type::owns));
  }

  /** Kept, since a run's screen asks for its campaign at every frame. */
  private static PackIndex index(String folder) {
    return INDEXES.computeIfAbsent(
        folder,
        key -> PackIndex.read(Resources.bytes(key + "/" + PackIndex.FILE), new ArrayList<>()));
  }

  private static <T> ContentType.PackReader<T> reader(ContentType<T> type, String folder) {
    Map<String, byte[]> shared = new LinkedHashMap<>();
    type.sharedFiles().stream()
        .map(name -> folder + "/" + name)
        .filter(Resources::exists)
        .forEach(path -> shared.put(Parsed.SHIPPED + path, Resources.bytes(path)));
    return type.reader(shared);
  }

  private static <T> Parsed<T> level(ContentType.PackReader<T> reader, String folder, String file) {
    String path = folder + "/" + file;
    return reader.read(Parsed.SHIPPED + path, Resources.bytes(path));
  }
}
