package tricade.input;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A pad's controls as key codes, so that holding, binding and menus treat them like any key. */
public final class PadKey {
  /** Above every code that a keyboard can give. */
  private static final int BASE = 0x1000_0000;

  public static final int LEFT = BASE;
  public static final int RIGHT = BASE + 1;
  public static final int UP = BASE + 2;
  public static final int DOWN = BASE + 3;
  public static final int START = BASE + 4;
  public static final int LEFT_TRIGGER = BASE + 5;
  public static final int RIGHT_TRIGGER = BASE + 6;

  /** The face buttons by their place: bottom, right, left and top. */
  public static final int SOUTH = BASE + 7;

  public static final int EAST = BASE + 8;
  public static final int WEST = BASE + 9;
  public static final int NORTH = BASE + 10;
  public static final int LEFT_SHOULDER = BASE + 11;
  public static final int RIGHT_SHOULDER = BASE + 12;

  private static final List<String> NAMES =
      List.of(
          "LEFT", "RIGHT", "UP", "DOWN", "START", "LT", "RT", "SOUTH", "EAST", "WEST", "NORTH",
          "LB", "RB");
  private static final int MOST_BUTTONS = 128;

  /** The stick pushed far enough to count in a menu; these four follow the order of the d-pad. */
  public static final int STICK = BASE + 0x1000;

  private PadKey() {}

  /**
   * From 0, in the order the pad lists them. A button with a known place sends that code as well.
   */
  public static int button(int index) {
    return BASE + NAMES.size() + Math.min(index, MOST_BUTTONS - 1);
  }

  public static boolean isPad(int code) {
    return code >= BASE;
  }

  /** The stick always steers, so it cannot be bound. */
  public static boolean isStick(int code) {
    return code >= STICK;
  }

  /** The d-pad's code for the same direction, if this is the stick. */
  public static int asDpad(int code) {
    return isStick(code) ? code - STICK + LEFT : code;
  }

  static String id(int code) {
    return "PAD_" + name(code);
  }

  static String name(int code) {
    return code < button(0) ? NAMES.get(code - BASE) : Integer.toString(code - button(0) + 1);
  }

  public static OptionalInt parse(String id) {
    return IntStream.range(BASE, button(0) + MOST_BUTTONS)
        .filter(code -> id(code).equals(id))
        .findFirst();
  }
}
