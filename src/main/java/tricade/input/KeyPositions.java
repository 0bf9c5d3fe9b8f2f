package tricade.input;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds which key of the keyboard an event is of, whatever the layout. For Swing's thread. */
public final class KeyPositions {
  /** Added to the code of Shift, Ctrl or Alt for the one on the right. */
  static final int RIGHT = 0x0800_0000;

  public static final int RIGHT_SHIFT = RIGHT + KeyEvent.VK_SHIFT;

  /** The PC scan codes of the main keys, in the order of {@link KeyboardLayout#POSITIONS}. */
  private static final List<Integer> SCAN_CODES =
      Stream.of(
              IntStream.rangeClosed(2, 13),
              IntStream.rangeClosed(16, 27),
              IntStream.rangeClosed(30, 41),
              IntStream.rangeClosed(43, 53),
              IntStream.of(86))
          .flatMap(IntStream::boxed)
          .toList();

  private static final int SCAN_CODE_OF_SPACE = 57;

  /** X11 numbers its keys from 8. */
  private static final int X11_OFFSET = 8;

  /** Java has no getter for either, but prints both: the first on X11, the second on Windows. */
  private static final Pattern NATIVE_CODES =
      Pattern.compile("rawCode=(\\d{1,9}),.*scancode=(\\d{1,9})");

  /** What the keys of the keypad give while Num Lock is off, from 0 to 9. */
  private static final List<Integer> KEYPAD =
      List.of(
          KeyEvent.VK_INSERT,
          KeyEvent.VK_END,
          KeyEvent.VK_DOWN,
          KeyEvent.VK_PAGE_DOWN,
          KeyEvent.VK_LEFT,
          KeyEvent.VK_CLEAR,
          KeyEvent.VK_RIGHT,
          KeyEvent.VK_HOME,
          KeyEvent.VK_UP,
          KeyEvent.VK_PAGE_UP);

  private static final Map<Integer, Integer> X11_KEYPAD =
      Map.of(
          KeyEvent.VK_KP_DOWN,
          KeyEvent.VK_NUMPAD2,
          KeyEvent.VK_KP_LEFT,
          KeyEvent.VK_NUMPAD4,
          KeyEvent.VK_BEGIN,
          KeyEvent.VK_NUMPAD5,
          KeyEvent.VK_KP_RIGHT,
          KeyEvent.VK_NUMPAD6,
          KeyEvent.VK_KP_UP,
          KeyEvent.VK_NUMPAD8);

  private final KeyboardLayout layout;

  /** Some remote displays number their keys in another way, which Space gives away. */
  private boolean scanCodesHold = true;

  public KeyPositions(KeyboardLayout layout) {
    this.layout = layout;
  }

  /** The code that the layout gives. Letters such as ä have only an extended one. */
  public static int layoutCode(KeyEvent event) {
    return event.getKeyCode() == KeyEvent.VK_UNDEFINED
        ? event.getExtendedKeyCode()
        : event.getKeyCode();
  }

  /** The keys for which a layout's code stands, such as both Shift keys. */
  public static List<Integer> withCode(int code, KeyboardLayout layout) {
    if (isModifier(code)) {
      return List.of(code, RIGHT + code);
    } else if (code == KeyEvent.VK_ALT_GRAPH) {
      return List.of(RIGHT + KeyEvent.VK_ALT);
    } else if (code >= KeyEvent.VK_LEFT && code <= KeyEvent.VK_DOWN) {
      return List.of(code, KeyEvent.VK_NUMPAD0 + KEYPAD.indexOf(code));
    }
    return X11_KEYPAD.containsKey(code)
        ? List.of(X11_KEYPAD.get(code))
        : layout.positionOf(code).stream().boxed().toList();
  }

  public static boolean isOfKeypad(int position) {
    return position >= KeyEvent.VK_NUMPAD0 && position <= KeyEvent.VK_NUMPAD9;
  }

  /** The layout learns from it too. */
  public int of(KeyEvent event) {
    int code = layoutCode(event);
    int position = position(event, code);
    if (event.getID() == KeyEvent.KEY_PRESSED && event.getModifiersEx() == 0) {
      layout.learn(position, code, DeadKeys.accentOf(code).orElse(event.getKeyChar()));
    }
    return position;
  }

  private int position(KeyEvent event, int code) {
    int scanCode = scanCode(event);
    scanCodesHold &= code != KeyEvent.VK_SPACE || scanCode <= 0 || scanCode == SCAN_CODE_OF_SPACE;
    if (code == KeyEvent.VK_ALT_GRAPH) {
      return RIGHT + KeyEvent.VK_ALT;
    } else if (isModifier(code)) {
      return event.getKeyLocation() == KeyEvent.KEY_LOCATION_RIGHT ? RIGHT + code : code;
    } else if (event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD) {
      return KEYPAD.contains(code)
          ? KeyEvent.VK_NUMPAD0 + KEYPAD.indexOf(code)
          : X11_KEYPAD.getOrDefault(code, code);
    } else if (scanCodesHold && scanCode > 0) {
      return SCAN_CODES.contains(scanCode)
          ? KeyboardLayout.POSITIONS.get().get(SCAN_CODES.indexOf(scanCode))
          : code;
    }
    // macOS has no scan code. It gives a Latin letter's own code, and any other key's position.
    char character = event.getKeyChar();
    boolean latin =
        code >= KeyEvent.VK_A
            && code <= KeyEvent.VK_Z
            && (KeyboardLayout.isLatin(character)
                || character < ' '
                || character == KeyEvent.CHAR_UNDEFINED);
    return latin ? layout.positionOf(code).orElse(code) : code;
  }

  /** Zero or less if there is none. */
  private static int scanCode(KeyEvent event) {
    Matcher codes = NATIVE_CODES.matcher(event.paramString());
    if (!codes.find()) {
      return 0;
    }
    int ofWindows = Integer.parseInt(codes.group(2));
    return ofWindows > 0 ? ofWindows : Integer.parseInt(codes.group(1)) - X11_OFFSET;
  }

  private static boolean isModifier(int code) {
    return code == KeyEvent.VK_SHIFT || code == KeyEvent.VK_CONTROL || code == KeyEvent.VK_ALT;
  }
}
