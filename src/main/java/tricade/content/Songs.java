package tricade.content;

import java.util.List;
import java.util.Optional;
import tricade.core.Resources;

/** The songs that a player's files can name. */
public final class Songs {
  public static final List<String> ALL = List.copyOf(Resources.entries("music/songs.txt"));

  private Songs() {}

  /** The song of that name in any letter case, if this release has it. */
  public static Optional<String> find(String name) {
    return ALL.stream().filter(name::equalsIgnoreCase).findFirst();
  }
}
