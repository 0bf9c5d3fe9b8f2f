package tricade.input;

import java.util.List;
import java.util.Set;

/**
 * One pad at one moment.
 *
 * @param id tells it from other pads of the same name, for as long as it is plugged in
 * @param known whether we know where its buttons are, or have been told
 * @param controls what is pressed, in the pad's own terms, for setting it up
 * @param held the same as {@link PadKey} codes, those with a known place first
 */
public record PadState(
    String id, String name, boolean known, Set<String> controls, List<Integer> held, Stick stick) {
  /** The keys that this pad holds now, and did not hold among those earlier states. */
  public List<Integer> pressedSince(List<PadState> before) {
    return held.stream()
        .filter(
            key -> before.stream().noneMatch(pad -> pad.id.equals(id) && pad.held.contains(key)))
        .toList();
  }
}
