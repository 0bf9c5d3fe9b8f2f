package tricade.editor.tool;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tricade.level.Brick;
import tricade.level.Layout;
import tricade.level.Spot;

/** The current tool, brush and mirror settings, which all open levels share. */
public final class ToolSettings {
  private final List<Runnable> listeners = new ArrayList<>();
  private Tool tool = Tool.PENCIL;
  private Brush brush = new Brush.OfBrick(Brick.RED);
  private boolean mirrorLeftRight;
  private boolean mirrorTopBottom;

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
        tool == Tool.ERASER || tool == Tool.EYEDROPPER || tool == Tool.SELECT ? Tool.PENCIL : tool);
  }

  public void mirror(boolean leftRight, boolean topBottom) {
    mirrorLeftRight = leftRight;
    mirrorTopBottom = topBottom;
    listeners.forEach(Runnable::run);
  }

  /** The spots with their mirror images. */
  Set<Spot> mirrored(Collection<Spot> spots, int columns) {
    Set<Spot> all = new LinkedHashSet<>(spots);
    if (mirrorLeftRight) {
      List.copyOf(all).forEach(spot -> all.add(new Spot(columns - 1 - spot.column(), spot.row())));
    }
    if (mirrorTopBottom) {
      List.copyOf(all)
          .forEach(spot -> all.add(new Spot(spot.column(), Layout.ROWS - 1 - spot.row())));
    }
    return all;
  }
}
