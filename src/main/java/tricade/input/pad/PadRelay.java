package tricade.input.pad;

import java.util.List;
import java.util.Optional;
import tricade.input.InputQueue;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.Stick;

/**
 * Feeds pads into the queue. Each stays apart; the one that was pressed last works keys and stick.
 */
final class PadRelay {
  private static final int POLLS_TO_FIRST_REPEAT = 45;
  private static final int POLLS_A_REPEAT = 12;

  private final InputQueue queue;
  private List<PadState> before = List.of();
  private String inUse = "";
  private List<Integer> held = List.of();
  private int pollsUnchanged;

  PadRelay(InputQueue queue) {
    this.queue = queue;
  }

  /** The id of the pad that was pressed last. */
  String inUse() {
    return inUse;
  }

  void report(List<PadState> pads) {
    pads.stream()
        .filter(pad -> !pad.pressedSince(before).isEmpty())
        .forEach(pad -> inUse = pad.id());
    before = pads;
    Optional<PadState> pad = pads.stream().filter(each -> each.id().equals(inUse)).findFirst();
    queue.padsAt(pads);
    queue.stickAt(pad.map(PadState::stick).orElse(Stick.CENTRED));
    List<Integer> now = pad.map(PadState::held).orElse(List.of());
    pollsUnchanged = now.equals(held) ? pollsUnchanged + 1 : 0;
    boolean repeats =
        pollsUnchanged >= POLLS_TO_FIRST_REPEAT && pollsUnchanged % POLLS_A_REPEAT == 0;
    held.stream().filter(key -> !now.contains(key)).forEach(queue::keyUp);
    now.stream()
        .filter(key -> !held.contains(key) || (repeats && PadKey.asDpad(key) <= PadKey.DOWN))
        .forEach(key -> queue.keyDown(key, false));
    held = now;
  }
}
