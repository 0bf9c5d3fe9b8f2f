package tricade.screen;

import java.util.Optional;
import tricade.gfx.Frame;
import tricade.input.Input;

/** What the window shows just now. Only the loop's thread touches a screen. */
public interface Screen {
  /** Returns the screen to show next, which is usually this one. */
  Screen tick(Input input);

  void draw(Frame frame);

  /** The run that console commands reach. */
  default Optional<Session> session() {
    return Optional.empty();
  }

  /** Whether nothing on it moves by itself, so that it need be drawn only after input. */
  default boolean still() {
    return false;
  }

  /** Whether any key is wanted here, even the console's. */
  default boolean capturesKeys() {
    return false;
  }

  /** Whether keys and mouse steer a game here, rather than work a menu. */
  default boolean inPlay() {
    return false;
  }

  /** The last chance to store something: the window closes, or another screen is forced on it. */
  default void abandon() {}
}
