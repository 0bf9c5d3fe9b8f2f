package tricade.store;

import com.google.gson.JsonObject;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tricade.content.FileNames;

/**
 * Paths as stored files hold them. One inside the home folder is relative to it, with {@code /}
 * between its parts, so that the folder can be copied to any place and any system.
 */
public record HomePaths(Home home) {
  private static final Pattern WINDOWS_ROOT = Pattern.compile("[A-Za-z]:\\\\|\\\\\\\\");
  private static final Pattern LEVELS = Pattern.compile("/(levels)(?=/([^/]+)|$)");

  /** A home folder in which an older release stored a path has one of these. */
  private static final List<String> SIGNS_OF_A_HOME =
      List.of("editor.json", "trash.json", "drafts/.lock");

  public String toStored(Path path) {
    Path full = path.toAbsolutePath().normalize();
    Path folder = home.folder().toAbsolutePath().normalize();
    return full.startsWith(folder)
        ? folder.relativize(full).toString().replace(File.separatorChar, '/')
        : full.toString();
  }

  /** An absolute path; or none, if the text cannot be a path on this system. */
  public Optional<Path> fromStored(String stored) {
    return FileNames.isSpellable(stored)
        ? Optional.of(home.folder().toAbsolutePath().resolve(stored))
        : Optional.empty();
  }

  /** Puts the value of that key through {@link #fromAbsolute}. */
  public void migrate(JsonObject older, String key) {
    older.addProperty(key, fromAbsolute(older.get(key).getAsString()));
  }

  /**
   * For migrations. Releases 1 and 2 stored every path as an absolute one, and did not note where
   * the home folder then was. So a path that leads through {@code levels} is taken to be this
   * home's if what comes before is a home folder too, or if its level or pack is now only here.
   */
  public String fromAbsolute(String old) {
    if (FileNames.isSpellable(old) && Path.of(old).isAbsolute()) {
      String stored = toStored(Path.of(old));
      if (!Path.of(stored).isAbsolute()) {
        return stored;
      }
    }
    String path = WINDOWS_ROOT.matcher(old).lookingAt() ? old.replace('\\', '/') : old;
    return LEVELS
        .matcher(path)
        .results()
        .filter(
            levels ->
                wasThisHome(
                    path.substring(0, levels.start(1)),
                    Objects.requireNonNullElse(levels.group(2), "")))
        .findFirst()
        .map(levels -> path.substring(levels.start(1)))
        .orElse(old);
  }

  /** Unlike a {@code Path}, a {@code File} can be made of any text. */
  private boolean wasThisHome(String folder, String levelOrPack) {
    boolean here =
        Stream.of(home.levels(), home.trash())
            .anyMatch(place -> new File(place.toFile(), levelOrPack).exists());
    return SIGNS_OF_A_HOME.stream().anyMatch(sign -> new File(folder, sign).exists())
        || (here && !new File(folder, "levels/" + levelOrPack).exists());
  }
}
