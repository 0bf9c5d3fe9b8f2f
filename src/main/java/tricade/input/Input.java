package tricade.input;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Set;

/**
 * All that the player did during one tick.
 *
 * @param held the codes of the keys that are down
 * @param interrupted whether play should pause by itself, as when another window took the focus
 */
public record Input(List<Stroke> strokes, Set<Integer> held, Pointer pointer, boolean interrupted) {
  public static final Input NONE = new Input(List.of(), Set.of(), Pointer.AWAY, false);

  /** Whether the key went down afresh, however briefly. */
  public boolean pressed(int code) {
    return strokes.stream()
        .anyMatch(
            stroke -> stroke instanceof Stroke.Key key && key.code() == code && !key.repeat());
  }

  /** Like {@link #pressed}, but also while the key repeats. */
  public boolean struck(int code) {
    return strokes.stream()
        .anyMatch(stroke -> stroke instanceof Stroke.Key key && key.code() == code);
  }

  public boolean asks(Nav nav) {
    return strokes.stream()
        .anyMatch(stroke -> stroke instanceof Stroke.Key key && nav.matches(key));
  }

  /** For a screen with a text field, where a space is a letter and confirms nothing. */
  public Input withoutSpaceKey() {
    return new Input(
        strokes.stream()
            .filter(
                stroke -> !(stroke instanceof Stroke.Key key && key.code() == KeyEvent.VK_SPACE))
            .toList(),
        held,
        pointer,
        interrupted);
  }
}
