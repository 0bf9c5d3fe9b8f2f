package tricade.screen;

import java.util.Optional;
import tricade.core.Bounds;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.play.View;
import tricade.play.run.Session;

/** What the window shows just now. Only the loop's thread touches a screen. */
public interface Screen {
  void tick(Input input);

  void draw(Frame frame);

  /** It has just become the one on show, perhaps not for the first time. */
  default void shown() {}

  /** It is no longer on show, and may never be again: it stops whatever needs its ticks. */
  default void hidden() {}

  /** The run that console commands reach. */
  default Optional<Session> session() {
    return Optional.empty();
  }

  /** The run whose music plays. */
  default Optional<Session> heard() {
    return session();
  }

  /** Whether nothing on it moves by itself, so that it need be drawn only after input. */
  default boolean still() {
    return false;
  }

  /** Whether what moves on it is what the player has come for, and no mere decoration. */
  default boolean needsEveryFrame() {
    return inPlay();
  }

  /** Whether any key is wanted here, even the console's. */
  default boolean capturesKeys() {
    return false;
  }

  /** Whether keys and mouse steer a game here, rather than work a menu. */
  default boolean inPlay() {
    return false;
  }

  /** How fast time passes on it, from 1 down. */
  default double speed() {
    return 1;
  }

  /** Whether the mouse is steering, so that the pointer has to stay in the window. */
  default boolean holdsPointer() {
    return false;
  }

  /** How far left and right a held pointer may go just now, in world units. */
  default Bounds pointerRange() {
    return View.WHOLE_WIDTH;
  }

  /** The console has opened over it, or has closed. */
  default void consoleToggled(boolean open) {}

  /** Stores what is unsaved: the window is about to close, or another screen is forced on it. */
  default void save() {}

  /** The screen to come back to after something has covered this one. */
  default Screen interrupted() {
    return this;
  }
}
