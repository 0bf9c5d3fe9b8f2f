package tricade.input;

import static tricade.language.Messages.trc;

import java.awt.AWTKeyStroke;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.OptionalInt;

/** Names of keys and pad buttons: ids for files, and labels in the player's language. */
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
    return PadKey.isPad(code) ? padLabel(code) : keyLabel(code);
  }

  private static String keyLabel(int code) {
    return switch (code) {
      case KeyEvent.VK_LEFT -> "←";
      case KeyEvent.VK_RIGHT -> "→";
      case KeyEvent.VK_UP -> "↑";
      case KeyEvent.VK_DOWN -> "↓";
      // Translators: keys are named as keyboards print them, in ten letters at most.
      case KeyEvent.VK_SPACE -> trc("key", "SPACE");
      case KeyEvent.VK_ENTER -> trc("key", "ENTER");
      case KeyEvent.VK_ESCAPE -> trc("key", "ESC");
      case KeyEvent.VK_TAB -> trc("key", "TAB");
      // Translators: backspace.
      case KeyEvent.VK_BACK_SPACE -> trc("key", "BKSP");
      // Translators: L and R are left and right.
      case KeyEvent.VK_SHIFT -> trc("key", "L SHIFT");
      case KeyPositions.RIGHT + KeyEvent.VK_SHIFT -> trc("key", "R SHIFT");
      case KeyEvent.VK_CONTROL -> trc("key", "L CTRL");
      case KeyPositions.RIGHT + KeyEvent.VK_CONTROL -> trc("key", "R CTRL");
      case KeyEvent.VK_ALT -> trc("key", "L ALT");
      case KeyPositions.RIGHT + KeyEvent.VK_ALT -> trc("key", "R ALT");
      case KeyEvent.VK_ALT_GRAPH -> trc("key", "ALT GR");
      case KeyEvent.VK_CAPS_LOCK -> trc("key", "CAPS LOCK");
      case KeyEvent.VK_NUM_LOCK -> trc("key", "NUM LOCK");
      case KeyEvent.VK_SCROLL_LOCK -> trc("key", "SCR LOCK");
      case KeyEvent.VK_PRINTSCREEN -> trc("key", "PRINT");
      case KeyEvent.VK_PAUSE -> trc("key", "PAUSE");
      case KeyEvent.VK_CONTEXT_MENU -> trc("key", "MENU");
      case KeyEvent.VK_INSERT -> trc("key", "INSERT");
      case KeyEvent.VK_DELETE -> trc("key", "DELETE");
      case KeyEvent.VK_HOME -> trc("key", "HOME");
      case KeyEvent.VK_END -> trc("key", "END");
      case KeyEvent.VK_PAGE_UP -> trc("key", "PAGE UP");
      case KeyEvent.VK_PAGE_DOWN -> trc("key", "PAGE DOWN");
      case KeyEvent.VK_KP_LEFT -> onKeypad("←");
      case KeyEvent.VK_KP_RIGHT -> onKeypad("→");
      case KeyEvent.VK_KP_UP -> onKeypad("↑");
      case KeyEvent.VK_KP_DOWN -> onKeypad("↓");
      case KeyEvent.VK_ADD -> onKeypad("+");
      case KeyEvent.VK_SUBTRACT -> onKeypad("-");
      case KeyEvent.VK_MULTIPLY -> onKeypad("*");
      case KeyEvent.VK_DIVIDE -> onKeypad("/");
      case KeyEvent.VK_DECIMAL -> onKeypad(".");
      default ->
          code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z ? Character.toString(code) : spelt(code);
    };
  }

  private static String onKeypad(String sign) {
    // Translators: a key of the number pad, as in NUM 4.
    return trc("key", "NUM %s", sign);
  }

  private static String padLabel(int code) {
    String name =
        switch (code) {
          case PadKey.LEFT -> "←";
          case PadKey.RIGHT -> "→";
          case PadKey.UP -> "↑";
          case PadKey.DOWN -> "↓";
          default -> PadKey.name(code);
        };
    // Translators: a direction or a numbered button of a gamepad, as in PAD 3.
    return trc("key", "PAD %s", name);
  }

  private static String spelt(int code) {
    if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
      return onKeypad(Integer.toString(code - KeyEvent.VK_NUMPAD0));
    }
    String id = id(code);
    // The extended code of a letter such as ä holds the letter.
    return id.startsWith("#") && code >> 24 == 1
        ? Character.toString(Character.toUpperCase(code & 0xFFFF))
        : id.replace('_', ' ');
  }
}
