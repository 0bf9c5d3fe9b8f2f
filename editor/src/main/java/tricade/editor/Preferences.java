package tricade.editor;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.awt.Rectangle;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.store.Format;
import tricade.store.HomePaths;

/**
 * How the editor was left, kept in {@code editor.json}. Files are named as {@link HomePaths} stores
 * them.
 *
 * @param dividers the sizes of the left side and of the pack list in it
 */
public record Preferences(
    boolean dark,
    boolean grid,
    @Nullable Place window,
    List<Integer> dividers,
    List<OpenLevel> levels,
    List<String> recent) {
  static final Preferences FIRST_START =
      new Preferences(true, true, null, List.of(), List.of(), List.of());

  /** Where a window stood. */
  public record Place(int x, int y, int width, int height, boolean maximised) {
    static Place of(Rectangle bounds, boolean maximised) {
      return new Place(bounds.x, bounds.y, bounds.width, bounds.height, maximised);
    }

    Rectangle bounds() {
      return new Rectangle(x, y, width, height);
    }
  }

  /** A level that was open. */
  public record OpenLevel(String file, Place place) {
    public OpenLevel {
      requireNonNull(file);
      requireNonNull(place);
    }
  }

  public Preferences {
    dividers = List.copyOf(dividers);
    levels = List.copyOf(levels);
    recent = List.copyOf(recent);
  }

  public static Format<Preferences> format(HomePaths paths) {
    return Format.ofFields(
            msg("an editor layout"), Preferences.class, older -> fromAbsolutePaths(older, paths))
        .identifyingItemsBy("file");
  }

  /** Version 1 held absolute paths. */
  private static JsonObject fromAbsolutePaths(JsonObject older, HomePaths paths) {
    older.getAsJsonArray("levels").forEach(level -> paths.migrate(level.getAsJsonObject(), "file"));
    older
        .getAsJsonArray("recent")
        .asList()
        .replaceAll(file -> new JsonPrimitive(paths.fromAbsolute(file.getAsString())));
    return older;
  }
}
