package tricade.store;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The folder that holds all that a player keeps. Nothing is created until something is stored. */
public record Home(Path folder) {
  /** The given folder, else {@code TRICADE_HOME}, else {@code ~/.tricade}. */
  public static Home locate(@Nullable Path given) {
    if (given != null) {
      return new Home(given);
    }
    String variable = System.getenv().getOrDefault("TRICADE_HOME", "");
    return new Home(
        variable.isBlank()
            ? Disk.path(System.getProperty("user.home")).resolve(".tricade")
            : Disk.path(variable));
  }

  public Path levels() {
    return folder.resolve("levels");
  }

  /** Where the editor puts what is deleted. */
  public Path trash() {
    return folder.resolve("trash");
  }

  public Path file(String name) {
    return folder.resolve(name);
  }
}
