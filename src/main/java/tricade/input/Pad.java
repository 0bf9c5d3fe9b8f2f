package tricade.input;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import net.java.games.input.Component;
import net.java.games.input.Component.Identifier;
import net.java.games.input.Controller;

/** One of jinput's controllers, read as our keys and a stick. */
final class Pad {
  private static final float TRIGGER_DOWN = 0.6f;
  private static final int[] DPAD_AS_BUTTONS = {PadKey.UP, PadKey.DOWN, PadKey.LEFT, PadKey.RIGHT};

  private final Controller controller;
  private final Map<Component, Integer> buttons = new LinkedHashMap<>();

  /** A trigger counts only once it has been seen at rest, since some rest at the top. */
  private final Set<Identifier> restedTriggers = new HashSet<>();

  Pad(Controller controller) {
    this.controller = controller;
    List<Component> all =
        Arrays.stream(controller.getComponents())
            .filter(part -> !(part.getIdentifier() instanceof Identifier.Axis))
            .toList();
    boolean namesStart = controller.getComponent(Identifier.Button.START) != null;
    for (int i = 0; i < all.size(); i++) {
      // Where buttons have only numbers, Start is the eighth or the tenth.
      boolean start =
          namesStart
              ? all.get(i).getIdentifier().equals(Identifier.Button.START)
              : i == (all.size() > 11 ? 9 : 7);
      buttons.put(all.get(i), start ? PadKey.START : PadKey.button(i));
    }
    List<Component> unnamed =
        all.stream().filter(part -> part.getIdentifier().getName().equals("Unknown")).toList();
    for (int i = 0; unnamed.size() >= DPAD_AS_BUTTONS.length && i < DPAD_AS_BUTTONS.length; i++) {
      buttons.put(unnamed.get(unnamed.size() - DPAD_AS_BUTTONS.length + i), DPAD_AS_BUTTONS[i]);
    }
  }

  /** jinput lists keyboards and mice too. */
  static boolean isPad(Controller controller) {
    return controller.getType().equals(Controller.Type.GAMEPAD)
        || controller.getType().equals(Controller.Type.STICK);
  }

  /** Says whether the pad is still there. */
  boolean poll() {
    return controller.poll();
  }

  Stick stick() {
    return new Stick(axis(Identifier.Axis.X), axis(Identifier.Axis.Y));
  }

  void addHeld(Set<Integer> held) {
    buttons.forEach((button, key) -> addIf(button.getPollData() > 0.5f, key, held));
    // The hat goes round in eighths: up-left is 1, up 2, and so on to left, 8.
    int eighth = Math.round(axis(Identifier.Axis.POV) * 8);
    addIf(eighth >= 1 && eighth <= 3, PadKey.UP, held);
    addIf(eighth >= 3 && eighth <= 5, PadKey.RIGHT, held);
    addIf(eighth >= 5 && eighth <= 7, PadKey.DOWN, held);
    addIf(eighth >= 7 || eighth == 1, PadKey.LEFT, held);
    addIf(pulled(Identifier.Axis.Z), PadKey.LEFT_TRIGGER, held);
    addIf(pulled(Identifier.Axis.RZ), PadKey.RIGHT_TRIGGER, held);
  }

  private boolean pulled(Identifier trigger) {
    if (axis(trigger) < TRIGGER_DOWN / 2) {
      restedTriggers.add(trigger);
    }
    return axis(trigger) > TRIGGER_DOWN && restedTriggers.contains(trigger);
  }

  private float axis(Identifier which) {
    Component axis = controller.getComponent(which);
    return axis == null ? 0 : axis.getPollData();
  }

  private static void addIf(boolean down, int key, Set<Integer> held) {
    if (down) {
      held.add(key);
    }
  }
}
