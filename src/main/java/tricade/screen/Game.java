package tricade.screen;

import java.util.List;
import java.util.function.Supplier;
import tricade.core.Bot;
import tricade.core.World;
import tricade.input.Keymap;

/** All that the cabinet needs to know of a game. */
public interface Game {
  /** The three faces of one run. */
  record Play(World world, View view, Bot bot) {}

  /** A button of the game's own on its card in the menu. */
  record Door(String label, Supplier<Screen> screen) {}

  /** Its name on the command line, in files and in sprite and sound names. */
  String id();

  /** The colour of its card and headings. */
  int colour();

  /** The first is the usual one. */
  List<String> modes();

  Keymap keys();

  /** What the fire action does here, for the reminder of the controls. */
  String fireLabel();

  Play start(Setup setup);

  /** A run worth watching, for the menu's preview. */
  Play demo(long seed);

  default boolean playsLevelFiles() {
    return false;
  }

  /** Whether a lost run may be tried again from the level it reached. */
  default boolean offersRetry() {
    return false;
  }

  default List<Door> doors(Cabinet cabinet) {
    return List.of();
  }
}
