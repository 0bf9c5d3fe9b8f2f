package tricade.input.pad;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.java.games.input.Controller;
import tricade.core.Platform;
import tricade.core.Text;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.Stick;

/**
 * One pad, read as our keys and a stick. It is silent until something on it is pressed on purpose.
 */
final class Pad {
  /** Some devices send noise, which never stays the same for this many polls. */
  private static final int POLLS_OF_A_PRESS = 5;

  private static final double MENU_PUSH = 0.6;
  private static final double MENU_RELEASE = 0.4;

  private final Controller controller;
  private final PadSensors sensors;
  private final PadFamily family;
  private final Map<Integer, String> standard;
  private PadState state;
  private Set<String> pressed = Set.of();
  private int pollsUnchanged;
  private boolean awake;

  Pad(Controller controller, Platform platform) {
    this.controller = controller;
    String name = Text.oneLine(controller.getName());
    sensors = new PadSensors(controller, platform);
    family = PadFamily.of(name);
    standard = PadLayouts.standard(family, platform, sensors);
    state = new PadState("", name, true, Set.of(), List.of(), Stick.CENTRED);
  }

  /** jinput lists keyboards and mice too. */
  static boolean isPad(Controller controller) {
    return controller.getType().equals(Controller.Type.GAMEPAD)
        || controller.getType().equals(Controller.Type.STICK);
  }

  /**
   * A scan finds every pad anew, perhaps in the middle of a press. What was learnt of it still
   * holds.
   */
  void takeOverFrom(Pad earlier) {
    awake = earlier.awake;
    state = earlier.state;
    sensors.copyRest(earlier.sensors);
  }

  void giveId(String id) {
    state = new PadState(id, name(), state.known(), state.controls(), state.held(), state.stick());
  }

  Controller controller() {
    return controller;
  }

  String name() {
    return state.name();
  }

  boolean isPressedOnPurpose() {
    return pollsUnchanged >= POLLS_OF_A_PRESS && !pressed.isEmpty();
  }

  /** The two are read a moment apart, so what the other has just let go of counts too. */
  boolean isPressedLike(Pad other) {
    return other.pressed.containsAll(pressed) || other.pollsUnchanged < POLLS_OF_A_PRESS;
  }

  PadFamily family() {
    return family;
  }

  PadState state() {
    return state;
  }

  /**
   * Reads it, by the player's own layout if there is one for its name. Says whether it is still
   * there.
   */
  boolean poll(Map<String, Map<Integer, String>> ownLayouts) {
    if (!sensors.poll()) {
      return false;
    }
    Set<String> now = sensors.pressed();
    pollsUnchanged = now.equals(pressed) ? pollsUnchanged + 1 : 1;
    pressed = now;
    awake |= isPressedOnPurpose();
    if (awake) {
      Map<Integer, String> layout =
          PadLayouts.completed(ownLayouts.getOrDefault(name(), Map.of()), standard);
      // On a pad whose d-pad reports as a stick, one press must not count twice.
      Stick stick =
          layout.values().stream().noneMatch(PadLayouts::isOfStick)
              ? sensors.stick()
              : Stick.CENTRED;
      state =
          new PadState(
              state.id(),
              name(),
              family != PadFamily.OTHER || ownLayouts.containsKey(name()),
              now,
              keys(layout, stick),
              stick);
    }
    return true;
  }

  private List<Integer> keys(Map<Integer, String> layout, Stick stick) {
    List<Integer> keys = new ArrayList<>();
    layout.forEach(
        (key, control) -> {
          if (pressed.contains(control)) {
            keys.add(key);
          }
        });
    List<String> buttons = sensors.buttons();
    pressed.stream()
        .filter(buttons::contains)
        .forEach(button -> keys.add(PadKey.button(buttons.indexOf(button))));
    double[] pushes = {-stick.x(), stick.x(), -stick.y(), stick.y()};
    for (int way = 0; way < pushes.length; way++) {
      // Two thresholds, or a noisy stick resting at one would run through a menu.
      if (pushes[way] > (state.held().contains(PadKey.STICK + way) ? MENU_RELEASE : MENU_PUSH)) {
        keys.add(PadKey.STICK + way);
      }
    }
    return keys;
  }
}
