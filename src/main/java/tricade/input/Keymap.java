package tricade.input;

import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tricade.core.Action;
import tricade.core.Controls;

/**
 * Which keys and pad buttons do what in one game.
 *
 * @param added the actions that releases 1 and 2 lacked, so that their players were free to use
 *     those keys
 */
public record Keymap(Map<Action, List<Integer>> keys, Set<Action> added) {
  public static final List<Integer> LEFT =
      List.of(KeyEvent.VK_LEFT, KeyEvent.VK_A, KeyEvent.VK_NUMPAD4, PadKey.LEFT);
  public static final List<Integer> RIGHT =
      List.of(KeyEvent.VK_RIGHT, KeyEvent.VK_D, KeyEvent.VK_NUMPAD6, PadKey.RIGHT);
  public static final List<Integer> UP =
      List.of(KeyEvent.VK_UP, KeyEvent.VK_W, KeyEvent.VK_NUMPAD8, PadKey.UP);
  public static final List<Integer> DOWN =
      List.of(KeyEvent.VK_DOWN, KeyEvent.VK_S, KeyEvent.VK_NUMPAD2, PadKey.DOWN);
  public static final List<Integer> FIRE = List.of(KeyEvent.VK_SPACE, PadKey.SOUTH);

  public static final List<Integer> SPECIAL = List.of(KeyEvent.VK_X, KeyEvent.VK_B, PadKey.WEST);

  public static final List<Integer> FOCUS =
      List.of(KeyEvent.VK_SHIFT, KeyPositions.RIGHT_SHIFT, KeyEvent.VK_Z, PadKey.RIGHT_SHOULDER);

  public Keymap(Map<Action, List<Integer>> keys) {
    this(keys, Set.of());
  }

  /** For a game that steers left and right, and fires with any further keys given. */
  public static Keymap sideways(Integer... alsoFire) {
    return new Keymap(
        Map.of(
            Action.LEFT,
            LEFT,
            Action.RIGHT,
            RIGHT,
            Action.FIRE,
            Stream.concat(Arrays.stream(alsoFire), FIRE.stream()).toList()));
  }

  public Keymap withAdded(Action action, List<Integer> own) {
    Map<Action, List<Integer>> all = new EnumMap<>(keys);
    all.put(action, own);
    Set<Action> allAdded = EnumSet.of(action);
    allAdded.addAll(added);
    return new Keymap(all, allAdded);
  }

  /** The actions that the game has. */
  public List<Action> actions() {
    return keys.keySet().stream().sorted().toList();
  }

  public List<Integer> keysOf(Action action) {
    return keys.getOrDefault(action, List.of());
  }

  public Controls controls(Input input) {
    Set<Action> active = EnumSet.noneOf(Action.class);
    for (Action action : Action.values()) {
      if (input.holdsAny(keysOf(action)) || input.pressedAny(keysOf(action))) {
        active.add(action);
      }
    }
    Pointer pointer = input.pointer();
    Controls analogue =
        new Controls(
            input.stick().x(),
            input.stick().y(),
            pointer.down() || pointer.clicked(),
            pointer.clicked(),
            pointer.x(),
            pointer.travel());
    return Controls.of(active, input.pressedAny(keysOf(Action.FIRE)))
        .plus(analogue)
        .withSpecial(
            keys.containsKey(Action.SPECIAL)
                && (pointer.rightClicked() || input.pressedAny(keysOf(Action.SPECIAL))));
  }
}
