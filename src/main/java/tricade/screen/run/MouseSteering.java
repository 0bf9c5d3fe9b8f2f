package tricade.screen.run;

import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.input.Pointer;
import tricade.play.View;

/** Flies a ship towards the pointer as a stick would, so that it keeps to its own speed. */
final class MouseSteering {
  /** In world units: a knock against the desk moves the pointer less than this. */
  private static final double DELIBERATE_MOVE = 16;

  /** Where the pointer was when the mouse last had no say. */
  private @Nullable Pointer parked;

  private boolean steers;
  private boolean hasSteered;

  /** Adds the mouse to the other controls. Keys or a pad take over until it is moved again. */
  Controls apply(Controls others, Pointer pointer, View view) {
    if (parked == null || parked.equals(Pointer.AWAY) || others.x() != 0 || others.y() != 0) {
      parked = pointer;
      steers = false;
    }
    steers |= Numbers.length(pointer.x() - parked.x(), pointer.y() - parked.y()) > DELIBERATE_MOVE;
    hasSteered |= steers;
    return steers ? others.plus(view.steeringTo(0, pointer.x(), pointer.y())) : others;
  }

  boolean hasSteered() {
    return hasSteered;
  }

  /** The pointer is about to work a menu, which is no steering. */
  void reset() {
    parked = null;
    steers = false;
    hasSteered = false;
  }
}
