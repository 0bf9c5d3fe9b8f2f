package tricade.editor.bricks.tool;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Layout;
import tricade.content.Spot;

/** The current tool, brush and mirror settings, which all open levels share. */
public final class ToolSettings {
  private final List<Runnable> listeners = new ArrayList<>();
  private Tool tool = Tool.PENCIL;
  private Brush brush = new Brush.OfBrick(Brick.RED);
  private boolean mirrorLeftRight;
  private boolean mirrorTopBottom;

  /** The cell that the mirrors run through, in half cells; null for the middle of the grid. */
  private @Nullable Spot axis;

  private Stamp stamp = Stamp.NONE;

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Tool tool() {
    return tool;
  }

  public Brush brush() {
    return brush;
  }

  public boolean mirrorLeftRight() {
    return mirrorLeftRight;
  }

  public boolean mirrorTopBottom() {
    return mirrorTopBottom;
  }

  public void choose(Tool newTool) {
    tool = newTool;
    listeners.forEach(Runnable::run);
  }

  /** Also switches to the pencil if the current tool cannot paint with a brush. */
  public void choose(Brush newBrush) {
    brush = newBrush;
    choose(
        tool == Tool.ERASER || tool == Tool.EYEDROPPER || tool == Tool.SELECT || tool == Tool.STAMP
            ? Tool.PENCIL
            : tool);
  }

  public void toggleLeftRight() {
    mirror(!mirrorLeftRight, mirrorTopBottom);
  }

  public void toggleTopBottom() {
    mirror(mirrorLeftRight, !mirrorTopBottom);
  }

  public void mirror(boolean leftRight, boolean topBottom) {
    mirrorLeftRight = leftRight;
    mirrorTopBottom = topBottom;
    listeners.forEach(Runnable::run);
  }

  /** Each coordinate is the sum of a cell's and its mirror image's. */
  public Spot axis(int columns) {
    return axis != null ? axis : new Spot(columns - 1, Layout.ROWS - 1);
  }

  /** Through the cell; if they run through it already, along its right and lower edges. */
  public void moveAxis(Spot cell) {
    Spot through = new Spot(2 * cell.column(), 2 * cell.row());
    axis = through.equals(axis) ? through.plus(1, 1) : through;
    mirror(mirrorLeftRight || !mirrorTopBottom, mirrorTopBottom);
  }

  public void centreAxis() {
    axis = null;
    listeners.forEach(Runnable::run);
  }

  public void choose(Stamp newStamp) {
    stamp = newStamp;
    choose(Tool.STAMP);
  }

  public Stamp stamp() {
    return stamp;
  }

  void stampWith(Selection selection) {
    if (!selection.cells().isEmpty()) {
      stamp = Stamp.of(selection);
    }
  }

  /** The spots with their mirror images. */
  Set<Spot> mirrored(Collection<Spot> spots, int columns) {
    Set<Spot> all = new LinkedHashSet<>(spots);
    if (mirrorLeftRight) {
      List.copyOf(all)
          .forEach(spot -> all.add(new Spot(axis(columns).column() - spot.column(), spot.row())));
    }
    if (mirrorTopBottom) {
      List.copyOf(all)
          .forEach(spot -> all.add(new Spot(spot.column(), axis(columns).row() - spot.row())));
    }
    return all;
  }
}
