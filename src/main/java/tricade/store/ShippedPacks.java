package tricade.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tricade.core.Resources;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.text.LevelReader;
import tricade.level.text.PackIndex;

/** The packs inside the jar, which {@code levels/packs.txt} lists. */
public final class ShippedPacks {
  private static final Map<String, Pack> READ = new ConcurrentHashMap<>();

  private ShippedPacks() {}

  public static Pack campaign() {
    return pack("campaign");
  }

  /** The campaign's first level alone, which is much quicker to get. */
  public static Level opening() {
    return level("campaign", index("campaign").order().get(0)).levelOrThrow();
  }

  public static List<Pack> all() {
    return Resources.entries("levels/packs.txt").stream().map(ShippedPacks::pack).toList();
  }

  private static Pack pack(String name) {
    return READ.computeIfAbsent(
        name,
        folder -> {
          PackIndex index = index(folder);
          return new Pack(
              index.name(),
              index.author(),
              index.order().stream().map(file -> level(folder, file)).toList(),
              List.of());
        });
  }

  private static PackIndex index(String folder) {
    return PackIndex.read(
        Resources.bytes("levels/" + folder + "/" + PackIndex.FILE), new ArrayList<>());
  }

  private static ParsedLevel level(String folder, String file) {
    String path = "levels/" + folder + "/" + file;
    return LevelReader.read(ParsedLevel.SHIPPED + path, Resources.bytes(path));
  }
}
