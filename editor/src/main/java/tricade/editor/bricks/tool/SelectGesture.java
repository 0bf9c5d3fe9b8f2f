package tricade.editor.bricks.tool;

import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Layout;
import tricade.content.Spot;
import tricade.core.Numbers;

/** A drag that selects a rectangle of cells, or moves the selection if it starts inside it. */
final class SelectGesture implements Gesture {
  private final Layout layout;
  private final Spot start;
  private final @Nullable Selection grabbed;
  private Spot end;

  SelectGesture(Layout layout, Spot start, @Nullable Selection existing) {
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
    return selection().merged();
  }

  Selection selection() {
    return grabbed == null
        ? Selection.of(layout, Region.between(start, end))
        : grabbed.moved(end.column() - start.column(), end.row() - start.row());
  }
}
