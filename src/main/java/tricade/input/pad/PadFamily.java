package tricade.input.pad;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import tricade.input.KeyNames;
import tricade.input.PadKey;

/** The makes of pad, each with what is printed on its buttons. */
public enum PadFamily {
  /** Its buttons are labelled as an Xbox pad's are. */
  EIGHTBITDO_ULTIMATE("8bitdo ultimate", "START", "LT", "RT", "A", "B", "X", "Y", "LB", "RB"),
  EIGHTBITDO("8bitdo", "START", "L2", "R2", "B", "A", "Y", "X", "L", "R"),
  /** Logitech's pads with their switch at D. */
  DUAL_ACTION("dual action|rumblepad 2", "START", "LT", "RT", "A", "B", "X", "Y", "LB", "RB"),
  /** Windows calls any pad that speaks XInput "Controller (MAKE)". */
  XBOX(
      "xbox|x-box|xinput|^controller \\(|gamepad f[357]10|steam deck|steam controller",
      "START",
      "LT",
      "RT",
      "A",
      "B",
      "X",
      "Y",
      "LB",
      "RB"),
  PLAYSTATION(
      "dualshock|dualsense|playstation|sony|ps[345]|^wireless controller$",
      "OPTIONS",
      "L2",
      "R2",
      "CROSS",
      "CIRCLE",
      "SQUARE",
      "TRIANGLE",
      "L1",
      "R1"),
  SWITCH(
      "nintendo|switch|pro controller|^wireless gamepad$",
      "+",
      "ZL",
      "ZR",
      "B",
      "A",
      "Y",
      "X",
      "L",
      "R"),
  OTHER("", "START", "LT", "RT", "BOTTOM", "RIGHT BTN", "LEFT BTN", "TOP", "L", "R");

  private final Pattern names;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> labels;

  /** The labels are in the order of the codes, from {@link PadKey#START} on. */
  PadFamily(String names, String... labels) {
    this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
    this.labels = List.of(labels);
  }

  static PadFamily of(String deviceName) {
    return Arrays.stream(values())
        // A pad in its Xbox mode still has its maker in its name.
        .sorted(Comparator.comparing(family -> family != XBOX))
        .filter(family -> family.names.matcher(deviceName.strip()).find())
        .findFirst()
        .orElse(OTHER);
  }

  /** Any key as the owner of such a pad knows it. */
  public String label(int code) {
    int index = code - PadKey.START;
    return index >= 0 && index < labels.size() ? labels.get(index) : KeyNames.label(code);
  }
}
