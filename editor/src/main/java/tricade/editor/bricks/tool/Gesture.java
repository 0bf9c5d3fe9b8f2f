package tricade.editor.bricks.tool;

import tricade.bricks.level.Layout;
import tricade.content.Spot;

/** One use of a tool, from press to release. Nothing is changed until it is over. */
sealed interface Gesture permits PaintGesture, SelectGesture {
  void dragTo(Spot spot, boolean shift);

  /** The grid as it would be if the gesture ended now. */
  Layout result();
}
