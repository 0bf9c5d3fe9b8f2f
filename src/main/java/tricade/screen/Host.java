package tricade.screen;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import tricade.level.Reading;

/** What the screens can ask of the application around them. Calls return at once. */
public interface Host {
  void quit();

  void setFullscreen(boolean on);

  /** A menu has opened: a good moment to look for new gamepads. */
  void lookForPads();

  /** Opens the level editor, on that level if one is given. */
  void openEditor(@Nullable Reading level);

  /** Copies that pack into the home folder; with none given, asks for a file. */
  void importPack(@Nullable Path file);
}
