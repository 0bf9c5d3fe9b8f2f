package tricade.screen.run;

import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Pointer;
import tricade.play.View;

/** Flies a ship towards the pointer as a stick would, so that it keeps to its own speed. */
final class MouseSteering {
  /** In world units: a knock against the desk moves the pointer less than this. */
  private static final double DELIBERATE_MOVE = 16;

  /** Where the pointer was when the mouse last had no say. */
  private @Nullable Pointer parked;

  private @Nullable Pointer mark;
  private boolean steers;
  private boolean hasSteered;

  /** A small cross where the ship is heading, since the pointer is hidden. */
  void drawMark(Frame frame) {
    if (steers && mark != null) {
      frame.fill(mark.artX() - 2, mark.artY(), 5, 1, Palette.GREY);
      frame.fill(mark.artX(), mark.artY() - 2, 1, 5, Palette.GREY);
    }
  }

  /** Adds the mouse to the other controls. Keys or a pad take over until it is moved again. */
  Controls apply(Controls others, Pointer pointer, View view, int player) {
    if (parked == null || parked.equals(Pointer.AWAY) || others.x() != 0 || others.y() != 0) {
      parked = pointer;
      steers = false;
    }
    steers |= Numbers.length(pointer.x() - parked.x(), pointer.y() - parked.y()) > DELIBERATE_MOVE;
    hasSteered |= steers;
    Controls towards = view.steeringTo(player, pointer.x(), pointer.y());
    mark = towards.y() == 0 ? null : pointer;
    return steers ? others.plus(towards) : others;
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
