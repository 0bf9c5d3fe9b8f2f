package tricade.screen;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import tricade.core.Bot;
import tricade.core.Event;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.input.Keymap;

/** All that the cabinet needs to know of a game. */
public interface Game {
  /** The three faces of one run. */
  record Play(World world, View view, Bot bot) {}

  /** A button of the game's own on its card in the menu. */
  record Door(String label, Supplier<Screen> screen) {}

  /** A heading in the help, and the things that it explains. */
  record Topic(String title, List<Item> items) {
    /** The picture may change with its age in ticks. */
    public record Item(IntFunction<Bitmap> picture, String name, String text) {}
  }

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

  List<Topic> help();

  /** By how many semitones an event's sound is shifted. The sound itself has the event's name. */
  default int transposition(Event event) {
    return 0;
  }

  default boolean playsLevelFiles() {
    return false;
  }

  /** Whether a lost run may be tried again from the level it reached. */
  default boolean offersRetry() {
    return false;
  }

  /** A way back into a run that was left unfinished. */
  default Optional<Door> continuation(Cabinet cabinet) {
    return Optional.empty();
  }

  /** The run has ended or is being left: the moment to store what should outlast it. */
  default void putAside(Cabinet cabinet, Session session) {}

  /** What leaves a hopeless level at no cost, if the one in play is such. */
  default Optional<Runnable> wayOut(Session session) {
    return Optional.empty();
  }

  default List<Door> doors(Cabinet cabinet) {
    return List.of();
  }
}
