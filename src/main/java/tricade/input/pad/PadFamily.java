package tricade.input.pad;

import static tricade.language.Message.verbatim;
import static tricade.language.Messages.msgc;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import tricade.input.KeyNames;
import tricade.input.PadKey;
import tricade.language.Message;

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
      List.of(
          verbatim("OPTIONS"),
          verbatim("L2"),
          verbatim("R2"),
          // Translators: the four signs on the buttons of a PlayStation pad.
          msgc("pad button", "CROSS"),
          msgc("pad button", "CIRCLE"),
          msgc("pad button", "SQUARE"),
          msgc("pad button", "TRIANGLE"),
          verbatim("L1"),
          verbatim("R1"))),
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
  OTHER(
      "",
      List.of(
          msgc("pad button", "START"),
          verbatim("LT"),
          verbatim("RT"),
          // Translators: the four buttons under the right thumb, by their place. Ten letters at
          // most.
          msgc("pad button", "BOTTOM"),
          msgc("pad button", "RIGHT BTN"),
          msgc("pad button", "LEFT BTN"),
          msgc("pad button", "TOP"),
          verbatim("L"),
          verbatim("R")));

  private final Pattern names;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Message> labels;

  /** Of a pad that has all its labels printed on it. */
  PadFamily(String names, String... printed) {
    this(names, Arrays.stream(printed).map(Message::verbatim).toList());
  }

  /** The labels are in the order of the codes, from {@link PadKey#START} on. */
  PadFamily(String names, List<Message> labels) {
    this.names = Pattern.compile(names, Pattern.CASE_INSENSITIVE);
    this.labels = List.copyOf(labels);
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
    return index >= 0 && index < labels.size() ? labels.get(index).shown() : KeyNames.label(code);
  }
}
