package tricade.input;

import java.awt.event.KeyEvent;

/** What a player can ask of a menu. */
public enum Nav {
  UP(KeyEvent.VK_UP, KeyEvent.VK_KP_UP),
  DOWN(KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN),
  LEFT(KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT),
  RIGHT(KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT),
  CONFIRM(KeyEvent.VK_ENTER, KeyEvent.VK_SPACE),
  BACK(KeyEvent.VK_ESCAPE, KeyEvent.VK_CANCEL);

  private final int key;
  private final int otherKey;

  Nav(int key, int otherKey) {
    this.key = key;
    this.otherKey = otherKey;
  }

  /** Directions repeat while held; the others act once. */
  boolean matches(Stroke.Key stroke) {
    return (stroke.code() == key || stroke.code() == otherKey)
        && (!stroke.repeat() || (this != CONFIRM && this != BACK));
  }
}
