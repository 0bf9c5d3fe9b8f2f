package tricade.gfx;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tricade.core.Resources;

/** The sprites of one text file in {@code resources/sprites}; docs/assets.md gives the format. */
public final class SpriteSheet {
  private static final Map<String, SpriteSheet> LOADED = new ConcurrentHashMap<>();

  private final String name;
  private final Map<String, Sprite> sprites = new HashMap<>();

  private SpriteSheet(String name) {
    this.name = name;
    List<String> lines = Resources.entries("sprites/" + name + ".sprites");
    int end = lines.size();
    for (int i = end - 1; i >= 0; i--) {
      if (lines.get(i).startsWith("sprite ")) {
        String[] header = lines.get(i).split(" ", -1);
        sprites.put(
            header[1], new Sprite(frames(lines.subList(i + 1, end)), Integer.parseInt(header[2])));
        end = i;
      }
    }
  }

  public static SpriteSheet named(String name) {
    return LOADED.computeIfAbsent(name, SpriteSheet::new);
  }

  /** Reads a sheet without keeping it, for art that is needed once. */
  public static SpriteSheet readOnce(String name) {
    return new SpriteSheet(name);
  }

  public Sprite get(String sprite) {
    return find(sprite)
        .orElseThrow(() -> new IllegalStateException(name + ".sprites lacks " + sprite));
  }

  public Bitmap still(String sprite) {
    return get(sprite).still();
  }

  /** The sprite of that name and those called {@code NAME.something}, in the order of the names. */
  public List<Sprite> family(String family) {
    return sprites.keySet().stream()
        .filter(sprite -> sprite.equals(family) || sprite.startsWith(family + "."))
        .sorted()
        .map(this::get)
        .toList();
  }

  public Optional<Sprite> find(String sprite) {
    return Optional.ofNullable(sprites.get(sprite));
  }

  private static List<Bitmap> frames(List<String> rows) {
    String top = rows.get(0);
    int width = top.contains(" ") ? top.indexOf(' ') : top.length();
    List<Bitmap> frames = new ArrayList<>();
    for (int left = 0; left < top.length(); left += width + 1) {
      Bitmap frame = new Bitmap(width, rows.size());
      for (int y = 0; y < frame.height; y++) {
        String row = rows.get(y);
        for (int x = 0; x < width; x++) {
          frame.pixels[y * width + x] = Palette.of(row.charAt(left + x));
        }
      }
      frames.add(frame);
    }
    return List.copyOf(frames);
  }
}
