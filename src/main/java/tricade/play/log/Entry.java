package tricade.play.log;

import java.util.List;
import tricade.core.Controls;

/** One thing that was done to a world. */
public sealed interface Entry {
  /** A tick passed, with these controls of each player. They are {@link Controls#rounded}. */
  record Tick(List<Controls> players) implements Entry {}

  /** A command was carried out. */
  record Order(List<String> words) implements Entry {}
}
