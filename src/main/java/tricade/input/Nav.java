package tricade.input;

import java.awt.event.KeyEvent;
import java.util.Arrays;

/** What a player can ask of a menu, by keyboard or pad. */
public enum Nav {
  UP(KeyEvent.VK_UP, KeyEvent.VK_KP_UP, PadKey.UP),
  DOWN(KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN, PadKey.DOWN),
  LEFT(KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT, PadKey.LEFT),
  RIGHT(KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT, PadKey.RIGHT),
  CONFIRM(KeyEvent.VK_ENTER, KeyEvent.VK_SPACE, PadKey.SOUTH),
  BACK(KeyEvent.VK_ESCAPE, KeyEvent.VK_CANCEL, PadKey.EAST);

  private final int key;
  private final int otherKey;
  private final int padKey;

  Nav(int key, int otherKey, int padKey) {
    this.key = key;
    this.otherKey = otherKey;
    this.padKey = padKey;
  }

  /** Whether that key works menus. */
  public static boolean has(int code) {
    return Arrays.stream(values()).anyMatch(nav -> nav.matches(Stroke.Key.of(code)));
  }

  /** Directions repeat while held; the others act once. */
  boolean matches(Stroke.Key stroke) {
    int code = PadKey.asDpad(stroke.meaning());
    return (code == key || code == otherKey || code == padKey)
        && (!stroke.repeat() || (this != CONFIRM && this != BACK));
  }
}
