package tricade.editor;

import java.util.function.Consumer;
import tricade.content.Pack;
import tricade.play.run.Session;

/** Plays the editor's levels in the game window. */
public interface TestPlayer {
  /**
   * Plays them in order.
   *
   * @param first the one to begin with, from 1
   * @param afterTick is called on the game's thread
   * @param done runs on Swing's thread, once the designer is back
   */
  void play(Pack<?> levels, int first, Consumer<Session> afterTick, Runnable done);
}
