package tricade.editor.tool;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tricade.level.Cell;
import tricade.level.Layout;
import tricade.level.Spot;

/** A gesture that paints or erases cells. */
final class Painting implements Gesture {
  private final Layout layout;
  private final Tool tool;
  private final Toolbox toolbox;
  private final Spot start;
  private final Set<Spot> trail = new LinkedHashSet<>();
  private Spot end;
  private boolean solid;

  Painting(Layout layout, Tool tool, Toolbox toolbox, Spot start) {
    this.layout = layout;
    this.tool = tool;
    this.toolbox = toolbox;
    this.start = start;
    end = start;
    trail.add(start);
  }

  @Override
  public void dragTo(Spot spot, boolean shift) {
    // A fast pointer skips cells, so each move is a line from the last.
    trail.addAll(Shapes.line(end, spot));
    end = spot;
    solid = shift;
  }

  @Override
  public Layout result() {
    Set<Spot> spots = toolbox.mirrored(shape(), layout.columns());
    return Layout.of(
        layout.columns(), spot -> spots.contains(spot) ? paint(layout.at(spot)) : layout.at(spot));
  }

  private Collection<Spot> shape() {
    Region box = Region.between(start, end);
    return switch (tool) {
      case PENCIL, ERASER -> trail;
      case LINE -> Shapes.line(start, end);
      case RECTANGLE -> solid ? box.spots() : Shapes.outline(box.spots());
      case ELLIPSE -> solid ? Shapes.ellipse(box) : Shapes.outline(Shapes.ellipse(box));
      case FILL ->
          Shapes.flood(
              layout, start, cell -> paintsCapsules() ? cell : new Cell(cell.brick(), null));
      case EYEDROPPER, SELECT -> List.of();
    };
  }

  private Cell paint(Cell cell) {
    if (tool != Tool.ERASER) {
      return toolbox.brush().paint(cell);
    }
    // Begun on a capsule with a capsule in hand, the eraser spares the bricks.
    return paintsCapsules() && layout.at(start).capsule() != null
        ? new Cell(cell.brick(), null)
        : Cell.EMPTY;
  }

  private boolean paintsCapsules() {
    return toolbox.brush() instanceof Brush.OfCapsule;
  }
}
