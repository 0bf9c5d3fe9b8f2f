package tricade.input;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.java.games.input.Component.Identifier;
import tricade.core.Platform;

/** Which of a pad's controls, as {@link PadSensors} names them, is which {@link PadKey}. */
final class PadLayouts {
  private static final String HAT = "UP=up DOWN=down LEFT=left RIGHT=right ";
  private static final String XBOX = "SOUTH=b0 EAST=b1 WEST=b2 NORTH=b3 LB=b4 RB=b5 ";

  /** DirectInput puts both triggers on one axis. */
  private static final String XBOX_ON_WINDOWS = HAT + XBOX + "START=b7 LT=+z RT=-z";

  private static final String XBOX_360_ON_MAC =
      XBOX + "START=b8 UP=b11 DOWN=b12 LEFT=b13 RIGHT=b14 LT=+z RT=+rz";
  private static final String EARLY_XBOX_BLUETOOTH = HAT + XBOX + "START=b7 LT=+z RT=+rz";
  private static final String XBOX_BLUETOOTH =
      HAT + "SOUTH=b0 EAST=b1 WEST=b3 NORTH=b4 LB=b6 RB=b7 START=b11";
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
              case PLAYSTATION -> PLAYSTATION;
              case SWITCH -> SWITCH;
              case OTHER -> HAT + XBOX + "LT=+z RT=+rz START=" + (few ? "b7" : "b9");
            });
    pad.button(Identifier.Button.START).ifPresent(start -> layout.put(PadKey.START, start));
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
    boolean xbox = family == PadFamily.XBOX;
    Map.of(
            Identifier.Button.A,
            PadKey.SOUTH,
            Identifier.Button.B,
            PadKey.EAST,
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
