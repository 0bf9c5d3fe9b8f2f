package tricade.screen.controls;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tricade.core.Ticks;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.Pointer;
import tricade.input.Stroke;

/**
 * Keeps a player who is still playing from working a screen that has just appeared. Each play key,
 * and the mouse button, counts only once it has been left alone for a moment.
 */
public final class PlayKeyGuard {
  private static final int MOUSE_BUTTON = -1;

  /** Longer than the gap between two taps of someone who is hammering a key. */
  private static final int CALM_TICKS = Ticks.of(0.65);

  /** Someone who has gone on playing into the new screen may also be tapping slowly. */
  private static final int STILL_PLAYING_TICKS = Ticks.of(1.2);

  /** Shorter than a hand takes from the pause key to an arrow. */
  private static final int FIRST_TICKS = Ticks.of(0.25);

  /** For each key that does not count yet, the ticks until it does. */
  private final Map<Integer, Integer> waiting = new HashMap<>();

  private final boolean unasked;

  /** A key that is merely held, perhaps by a book, must not lock the other keys out. */
  private int sincePress;

  private PlayKeyGuard(Set<Integer> playKeys, boolean unasked) {
    this.unasked = unasked;
    Stream.concat(playKeys.stream(), Stream.of(MOUSE_BUTTON))
        .forEach(key -> waiting.put(key, unasked ? CALM_TICKS : FIRST_TICKS));
  }

  /** For a screen that a player has asked for. Only the keys that are still in use wait on. */
  public static PlayKeyGuard ofAskedScreen(Set<Integer> playKeys) {
    return new PlayKeyGuard(playKeys, false);
  }

  /** For one that comes by itself. Nothing is typed until all play keys are at rest. */
  public static PlayKeyGuard ofUnaskedScreen(Set<Integer> playKeys) {
    return new PlayKeyGuard(playKeys, true);
  }

  /** Whether every key counts by now. */
  public boolean calm() {
    return waiting.isEmpty();
  }

  /** One tick's input, without what does not count yet. */
  public Input filter(Input input) {
    if (calm()) {
      return input;
    }
    sincePress =
        input.keys().stream()
                .anyMatch(key -> !key.repeat() && waiting.containsKey(PadKey.asDpad(key.code())))
            ? 0
            : sincePress + 1;
    Set<Integer> used = new HashSet<>();
    input.held().forEach(key -> used.add(PadKey.asDpad(key)));
    input.keys().forEach(key -> used.add(PadKey.asDpad(key.code())));
    if (input.pointer().clicked() || input.pointer().down()) {
      used.add(MOUSE_BUTTON);
    }
    boolean allWait = unasked && !Collections.disjoint(used, waiting.keySet());
    waiting.replaceAll(
        (key, ticks) ->
            allWait ? STILL_PLAYING_TICKS : used.contains(key) ? CALM_TICKS : ticks - 1);
    waiting.values().removeIf(ticks -> ticks == 0);
    List<Stroke> strokes =
        input.keys().stream()
            .filter(
                key ->
                    !waiting.containsKey(PadKey.asDpad(key.code()))
                        && (!unasked || sincePress > CALM_TICKS))
            .map(Stroke.class::cast)
            .toList();
    return new Input(
        strokes,
        input.held(),
        waiting.containsKey(MOUSE_BUTTON) ? Pointer.AWAY : input.pointer(),
        input.stick(),
        input.interrupted(),
        input.pads());
  }
}
