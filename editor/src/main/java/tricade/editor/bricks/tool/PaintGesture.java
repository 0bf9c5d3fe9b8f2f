package tricade.editor.bricks.tool;

import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.content.Spot;

/** A drag that paints or erases cells. */
final class PaintGesture implements Gesture {
  private final Layout layout;
  private final Tool tool;
  private final ToolSettings toolSettings;
  private final Spot start;
  private final Predicate<Spot> reach;
  private final Set<Spot> trail = new LinkedHashSet<>();
  private Spot end;
  private boolean solid;

  /** It changes only the cells that are within reach. */
  PaintGesture(
      Layout layout, Tool tool, ToolSettings toolSettings, Spot start, Predicate<Spot> reach) {
    this.reach = reach;
    this.layout = layout;
    this.tool = tool;
    this.toolSettings = toolSettings;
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
    if (tool == Tool.STAMP) {
      return stamped();
    }
    Set<Spot> spots = toolSettings.mirrored(shape(), layout.columns());
    return Layout.of(
        layout.columns(),
        spot ->
            spots.contains(spot) && reach.test(spot) ? paint(layout.at(spot)) : layout.at(spot));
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
      case EYEDROPPER, SELECT, STAMP -> List.of();
    };
  }

  /** A drag lays copies edge to edge, rather than smearing one. */
  private Layout stamped() {
    Stamp stamp = toolSettings.stamp();
    Map<Spot, Cell> cells = new HashMap<>();
    int width = stamp.width();
    int height = stamp.height();
    for (Spot passed : trail) {
      Spot corner =
          start.plus(
              Math.floorDiv(passed.column() - start.column(), width) * width,
              Math.floorDiv(passed.row() - start.row(), height) * height);
      stamp
          .cells()
          .forEach(
              (offset, cell) ->
                  toolSettings
                      .mirrored(
                          List.of(corner.plus(offset.column(), offset.row())), layout.columns())
                      .forEach(spot -> cells.put(spot, cell)));
    }
    return Layout.of(layout.columns(), spot -> cells.getOrDefault(spot, layout.at(spot)));
  }

  private Cell paint(Cell cell) {
    if (tool != Tool.ERASER) {
      return toolSettings.brush().paint(cell);
    }
    // With a capsule brush, an erase that starts on a capsule removes only capsules.
    return paintsCapsules() && layout.at(start).capsule() != null
        ? new Cell(cell.brick(), null)
        : Cell.EMPTY;
  }

  private boolean paintsCapsules() {
    return toolSettings.brush() instanceof Brush.OfCapsule;
  }
}
