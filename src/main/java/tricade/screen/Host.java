package tricade.screen;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;

/** What the screens can ask of the application around them. Calls return at once. */
public interface Host {
  /** Ends the program, unless the designer declines over unsaved work in the editor. */
  void exit();

  /** Brings the game window into view, should it be minimised or behind others. */
  void showWindow();

  void setFullscreen(boolean on);

  /** A menu has opened: a good moment to look for new gamepads. */
  void lookForPads();

  /** Why there is no sound just now, if there is none. */
  Optional<String> soundProblem();

  /** Opens the level editor, on that level if one is given. */
  void openEditor(@Nullable Parsed<?> level);

  /** Opens the folder in the system's file manager. */
  void showFolder(Path folder);

  /** Copies that pack into the home folder; with none given, asks for a file. */
  void importPack(@Nullable Path file);
}
