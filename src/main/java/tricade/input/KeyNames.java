package tricade.input;

import java.awt.AWTKeyStroke;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.OptionalInt;

/** Names of keys and pad buttons that are the same in every locale. */
public final class KeyNames {
  private static final String RIGHT = "RIGHT_";
  private static final List<String> IN_PAIRS = List.of("SHIFT", "CONTROL", "ALT");

  private KeyNames() {}

  /** For files: as Swing spells it, such as {@code LEFT} or {@code A}, or else the bare number. */
  public static String id(int code) {
    if (PadKey.isPad(code)) {
      return PadKey.id(code);
    }
    if (code >= KeyPositions.RIGHT) {
      return RIGHT + id(code - KeyPositions.RIGHT);
    }
    String name = AWTKeyStroke.getAWTKeyStroke(code, 0).toString().replace("pressed ", "");
    return name.equals("UNKNOWN") ? "#" + code : name;
  }

  public static OptionalInt parse(String id) {
    if (id.startsWith("PAD_")) {
      return PadKey.parse(id);
    } else if (IN_PAIRS.stream().anyMatch(name -> id.equals(RIGHT + name))) {
      return OptionalInt.of(KeyPositions.RIGHT + parse(id.substring(RIGHT.length())).orElseThrow());
    }
    try {
      int code =
          id.startsWith("#")
              ? Integer.parseInt(id.substring(1))
              : KeyEvent.class.getField("VK_" + id).getInt(null);
      return code > 0 && code < KeyPositions.RIGHT ? OptionalInt.of(code) : OptionalInt.empty();
    } catch (ReflectiveOperationException | NumberFormatException unknown) {
      return OptionalInt.empty();
    }
  }

  public static String label(int code) {
    return switch (code) {
      case KeyEvent.VK_LEFT -> "←";
      case KeyEvent.VK_RIGHT -> "→";
      case KeyEvent.VK_UP -> "↑";
      case KeyEvent.VK_DOWN -> "↓";
      case KeyEvent.VK_SPACE -> "SPACE";
      case KeyEvent.VK_BACK_SPACE -> "BKSP";
      case KeyEvent.VK_SHIFT -> "L SHIFT";
      case KeyPositions.RIGHT + KeyEvent.VK_SHIFT -> "R SHIFT";
      case KeyEvent.VK_CONTROL -> "L CTRL";
      case KeyPositions.RIGHT + KeyEvent.VK_CONTROL -> "R CTRL";
      case KeyEvent.VK_ALT -> "L ALT";
      case KeyPositions.RIGHT + KeyEvent.VK_ALT -> "R ALT";
      default ->
          code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z ? Character.toString(code) : spelt(code);
    };
  }

  private static String spelt(int code) {
    String id = id(code);
    // The extended code of a letter such as ä holds the letter.
    return id.startsWith("#") && code >> 24 == 1
        ? Character.toString(Character.toUpperCase(code & 0xFFFF))
        : id.replace('_', ' ').replace("NUMPAD", "NUM ");
  }
}
