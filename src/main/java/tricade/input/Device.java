package tricade.input;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import tricade.core.Action;

/** What a second player plays with. The first has everything else. */
public sealed interface Device {
  /** The left half of the keyboard. */
  Keymap LEFT_KEYS =
      new Keymap(
          Map.of(
              Action.LEFT,
              List.of(KeyEvent.VK_A),
              Action.RIGHT,
              List.of(KeyEvent.VK_D),
              Action.UP,
              List.of(KeyEvent.VK_W),
              Action.DOWN,
              List.of(KeyEvent.VK_S),
              Action.FIRE,
              List.of(KeyEvent.VK_F),
              Action.SPECIAL,
              List.of(KeyEvent.VK_G)));

  /** The keys of {@link #LEFT_KEYS}. */
  record Keys() implements Device {}

  /** The mouse. */
  record Mouse() implements Device {}

  /** The pad of that {@link PadState#id}, which it has again when it is plugged back in. */
  record Gamepad(String id) implements Device {}
}
