package tricade.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Divides each tick's mouse and pads between two players. Both get the keyboard, since their
 * keymaps divide that.
 */
public final class InputSplitter {
  /** What each player did. */
  public record Halves(Input first, Input second) {}

  private List<PadState> padsBefore = List.of();

  public Halves split(Input input, Device second) {

    boolean mouse = second instanceof Device.Mouse;
    Predicate<PadState> itsPad = pad -> second.equals(new Device.Gamepad(pad.id()));
    Halves halves = new Halves(part(input, !mouse, itsPad.negate()), part(input, mouse, itsPad));
    padsBefore = input.pads();
    return halves;
  }

  /**
   * The input has the keys of one pad only, so those are taken from each pad's own state instead.
   */
  private Input part(Input input, boolean mouse, Predicate<PadState> ownPad) {
    Predicate<Integer> onKeyboard = code -> !PadKey.isPad(code);
    List<Stroke> strokes =
        new ArrayList<>(
            input.strokes().stream()
                .filter(stroke -> stroke instanceof Stroke.Key key && onKeyboard.test(key.code()))
                .toList());
    Set<Integer> held = new HashSet<>(input.held().stream().filter(onKeyboard).toList());
    List<PadState> pads = input.pads().stream().filter(ownPad).toList();
    for (PadState pad : pads) {
      held.addAll(pad.held());
      pad.pressedSince(padsBefore).forEach(code -> strokes.add(Stroke.Key.of(code)));
    }
    return new Input(
        strokes,
        held,
        mouse ? input.pointer() : Pointer.AWAY,
        pads.stream()
            .map(PadState::stick)
            .max(Comparator.comparingDouble(Stick::reach))
            .orElse(Stick.CENTRED),
        input.interrupted(),
        pads);
  }
}
