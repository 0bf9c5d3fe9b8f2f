package tricade.input;

import java.awt.AWTKeyStroke;
import java.awt.event.KeyEvent;

/** Names of keys that are the same in every locale. */
public final class KeyNames {
  private KeyNames() {}

  /** As Swing spells it, such as {@code LEFT} or {@code A}. */
  public static String id(int code) {
    return AWTKeyStroke.getAWTKeyStroke(code, 0).toString().replace("pressed ", "");
  }

  public static String label(int code) {
    return switch (code) {
      case KeyEvent.VK_LEFT -> "←";
      case KeyEvent.VK_RIGHT -> "→";
      case KeyEvent.VK_UP -> "↑";
      case KeyEvent.VK_DOWN -> "↓";
      case KeyEvent.VK_SPACE -> "SPACE";
      default ->
          code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z
              ? Character.toString(code)
              : id(code).replace('_', ' ');
    };
  }
}
