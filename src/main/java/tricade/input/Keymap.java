package tricade.input;

import static java.util.stream.Collectors.joining;

import java.awt.event.KeyEvent;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tricade.core.Action;
import tricade.core.Controls;

/** Which keys do what in one game. */
public record Keymap(Map<Action, List<Integer>> keys) {
  public static final List<Integer> LEFT_KEYS = List.of(KeyEvent.VK_LEFT, KeyEvent.VK_A);
  public static final List<Integer> RIGHT_KEYS = List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_D);

  /** For a game that steers left and right and fires. */
  public static Keymap sideways(Integer... fire) {
    return new Keymap(
        Map.of(Action.LEFT, LEFT_KEYS, Action.RIGHT, RIGHT_KEYS, Action.FIRE, List.of(fire)));
  }

  public List<Integer> keysOf(Action action) {
    return keys.getOrDefault(action, List.of());
  }

  public Controls controls(Input input) {
    Set<Action> active = EnumSet.noneOf(Action.class);
    for (Action action : Action.values()) {
      if (keysOf(action).stream()
          .anyMatch(key -> input.held().contains(key) || input.pressed(key))) {
        active.add(action);
      }
    }
    Pointer pointer = input.pointer();
    Controls mouse =
        new Controls(
            0,
            0,
            pointer.down() || pointer.clicked(),
            pointer.clicked(),
            pointer.x(),
            pointer.travel());
    return Controls.of(active, keysOf(Action.FIRE).stream().anyMatch(input::pressed)).plus(mouse);
  }

  /** The action's keys as a player reads them, such as "← A". */
  public String describe(Action action) {
    return keysOf(action).stream().map(KeyNames::label).collect(joining(" "));
  }
}
