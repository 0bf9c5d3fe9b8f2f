package tricade.input.pad;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.java.games.input.Component.Identifier;
import tricade.core.Platform;
import tricade.input.PadKey;

/** Which of a pad's controls, as {@link PadSensors} names them, is which {@link PadKey}. */
public final class PadLayouts {
  private static final String HAT = "UP=up DOWN=down LEFT=left RIGHT=right ";
  private static final String XBOX = "SOUTH=b0 EAST=b1 WEST=b2 NORTH=b3 LB=b4 RB=b5 ";

  /** DirectInput puts both triggers on one axis. */
  private static final String XBOX_ON_WINDOWS = HAT + XBOX + "START=b7 LT=+z RT=-z";

  private static final String XBOX_360_ON_MAC =
      XBOX + "START=b8 UP=b11 DOWN=b12 LEFT=b13 RIGHT=b14 LT=+z RT=+rz";
  private static final String EARLY_XBOX_BLUETOOTH = HAT + XBOX + "START=b7 LT=+z RT=+rz";
  private static final String XBOX_BLUETOOTH =
      HAT + "SOUTH=b0 EAST=b1 WEST=b3 NORTH=b4 LB=b6 RB=b7 START=b11";
  private static final String EIGHTBITDO =
      HAT + "SOUTH=b1 EAST=b0 WEST=b4 NORTH=b3 LB=b6 RB=b7 START=b11";
  private static final String SHOULDERS = "LB=b4 RB=b5 LT=b6 RT=b7 START=b9";
  private static final String PLAYSTATION = HAT + "WEST=b0 SOUTH=b1 EAST=b2 NORTH=b3 " + SHOULDERS;
  private static final String SWITCH = HAT + "SOUTH=b0 EAST=b1 WEST=b2 NORTH=b3 " + SHOULDERS;

  /** Pads with more buttons than this have their triggers among them, before Start. */
  private static final int FEW_BUTTONS = 11;

  private PadLayouts() {}

  static Map<Integer, String> standard(PadFamily family, Platform platform, PadSensors pad) {
    if (pad.button(Identifier.Button.A).isPresent()) {
      return named(family, pad);
    }
    boolean few = pad.buttons().size() <= FEW_BUTTONS;
    Map<Integer, String> layout =
        parse(
            switch (family) {
              case XBOX ->
                  platform != Platform.MAC
                      ? XBOX_ON_WINDOWS
                      : !pad.hasHat()
                          ? XBOX_360_ON_MAC
                          : few ? EARLY_XBOX_BLUETOOTH : XBOX_BLUETOOTH;
              case EIGHTBITDO_ULTIMATE -> XBOX_BLUETOOTH;
              case EIGHTBITDO -> EIGHTBITDO;
              case PLAYSTATION, DUAL_ACTION -> PLAYSTATION;
              case SWITCH -> SWITCH;
              // Start is the tenth button on more pads than any other, copies of the SNES pad among
              // them.
              case OTHER ->
                  HAT + XBOX + "LT=+z RT=+rz START=" + (pad.buttons().size() > 9 ? "b9" : "b7");
            });
    pad.button(Identifier.Button.START).ifPresent(start -> layout.put(PadKey.START, start));
    return layout;
  }

  /** Whether it is of the hat or the left stick. */
  public static boolean steers(String control) {
    return isOfStick(control) || List.of("up", "down", "left", "right").contains(control);
  }

  static boolean isOfStick(String control) {
    return control.matches("[-+][xy]\\d*");
  }

  /**
   * The player's own layout. Unless they were asked for every control, which begins with the
   * directions, the usual layout supplies those of the others that are free.
   */
  static Map<Integer, String> completed(Map<Integer, String> own, Map<Integer, String> usual) {
    Map<Integer, String> layout = new HashMap<>(own.containsKey(PadKey.UP) ? Map.of() : usual);
    layout.values().removeAll(own.values());
    layout.putAll(own);
    if (!own.containsKey(PadKey.UP)) {
      // An answer may have taken the guess for the left button; a pad's first four are its face.
      Stream.of("b0", "b1", "b2", "b3")
          .filter(button -> !layout.containsValue(button))
          .findFirst()
          .ifPresent(button -> layout.putIfAbsent(PadKey.WEST, button));
    }
    return layout;
  }

  /** A layout as the options store it; keys that this release does not know are left out. */
  static Map<Integer, String> stored(Map<String, String> controlByKey) {
    Map<Integer, String> layout = new HashMap<>();
    controlByKey.forEach(
        (id, control) -> PadKey.parse(id).ifPresent(key -> layout.put(key, control)));
    return layout;
  }

  /**
   * Linux names the buttons. Its Xbox driver calls the left one X; the others call the top one so.
   */
  private static Map<Integer, String> named(PadFamily family, PadSensors pad) {
    Map<Integer, String> layout = parse(HAT + (family == PadFamily.SWITCH ? "" : "LT=+z RT=+rz"));
    // Outside its Xbox mode an 8BitDo pad has a button C, and names its buttons by their labels.
    boolean byLabel = family == PadFamily.EIGHTBITDO && pad.button(Identifier.Button.C).isPresent();
    boolean xbox =
        !byLabel
            && List.of(PadFamily.XBOX, PadFamily.EIGHTBITDO, PadFamily.EIGHTBITDO_ULTIMATE)
                .contains(family);
    Map.of(
            Identifier.Button.A,
            byLabel ? PadKey.EAST : PadKey.SOUTH,
            Identifier.Button.B,
            byLabel ? PadKey.SOUTH : PadKey.EAST,
            Identifier.Button.X,
            xbox ? PadKey.WEST : PadKey.NORTH,
            Identifier.Button.Y,
            xbox ? PadKey.NORTH : PadKey.WEST,
            Identifier.Button.LEFT_THUMB,
            PadKey.LEFT_SHOULDER,
            Identifier.Button.RIGHT_THUMB,
            PadKey.RIGHT_SHOULDER,
            Identifier.Button.LEFT_THUMB2,
            PadKey.LEFT_TRIGGER,
            Identifier.Button.RIGHT_THUMB2,
            PadKey.RIGHT_TRIGGER,
            Identifier.Button.START,
            PadKey.START)
        .forEach((name, key) -> pad.button(name).ifPresent(control -> layout.put(key, control)));
    // jinput has no names for a d-pad made of buttons, which comes last.
    List<String> unnamed = pad.unnamedButtons();
    List<Integer> dpad = List.of(PadKey.UP, PadKey.DOWN, PadKey.LEFT, PadKey.RIGHT);
    for (int i = 0; !pad.hasHat() && unnamed.size() >= dpad.size() && i < dpad.size(); i++) {
      layout.put(dpad.get(i), unnamed.get(unnamed.size() - dpad.size() + i));
    }
    return layout;
  }

  private static Map<Integer, String> parse(String pairs) {
    return stored(
        Arrays.stream(pairs.strip().split(" ", -1))
            .map(pair -> pair.split("=", -1))
            .collect(Collectors.toMap(pair -> "PAD_" + pair[0], pair -> pair[1])));
  }
}
