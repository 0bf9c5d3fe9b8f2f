package tricade.editor.tool;

import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.level.Layout;
import tricade.level.Spot;

/** One use of a tool, from press to release. Nothing is changed until it is over. */
public sealed interface Gesture permits Painting, Gesture.Selecting {
  void dragTo(Spot spot, boolean shift);

  /** The grid as it would be if the gesture ended now. */
  Layout result();

  /** Draws a frame around cells, or moves the selection that it began in. */
  final class Selecting implements Gesture {
    private final Layout layout;
    private final Spot start;
    private final @Nullable Selection grabbed;
    private Spot end;

    Selecting(Layout layout, Spot start, @Nullable Selection existing) {
      this.layout = layout;
      this.start = start;
      grabbed = existing != null && existing.region().contains(start) ? existing : null;
      end = start;
    }

    @Override
    public void dragTo(Spot spot, boolean shift) {
      end =
          new Spot(
              Numbers.clamp(spot.column(), 0, layout.columns() - 1),
              Numbers.clamp(spot.row(), 0, Layout.ROWS - 1));
    }

    @Override
    public Layout result() {
      return selection().settled();
    }

    Selection selection() {
      return grabbed == null
          ? Selection.lift(layout, Region.between(start, end))
          : grabbed.moved(end.column() - start.column(), end.row() - start.row());
    }
  }
}
