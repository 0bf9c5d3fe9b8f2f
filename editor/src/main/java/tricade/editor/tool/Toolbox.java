package tricade.editor.tool;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import tricade.level.Brick;
import tricade.level.Layout;
import tricade.level.Spot;

/** The tool, brush and mirrors in hand, which all open levels share. */
public final class Toolbox {
  private final List<Runnable> listeners = new ArrayList<>();
  private Tool tool = Tool.PENCIL;
  private Brush brush = new Brush.OfBrick(Brick.RED);
  private boolean mirrorAcross;
  private boolean mirrorDown;

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Tool tool() {
    return tool;
  }

  public Brush brush() {
    return brush;
  }

  public boolean mirrorAcross() {
    return mirrorAcross;
  }

  public boolean mirrorDown() {
    return mirrorDown;
  }

  public void choose(Tool newTool) {
    tool = newTool;
    listeners.forEach(Runnable::run);
  }

  /** Whoever picks a brick wants to draw with it, so a tool that cannot gives way to the pencil. */
  public void choose(Brush newBrush) {
    brush = newBrush;
    choose(
        tool == Tool.ERASER || tool == Tool.EYEDROPPER || tool == Tool.SELECT ? Tool.PENCIL : tool);
  }

  public void mirror(boolean across, boolean down) {
    mirrorAcross = across;
    mirrorDown = down;
    listeners.forEach(Runnable::run);
  }

  /** The spots with their mirror images. */
  Set<Spot> mirrored(Collection<Spot> spots, int columns) {
    Set<Spot> all = new LinkedHashSet<>(spots);
    if (mirrorAcross) {
      List.copyOf(all).forEach(spot -> all.add(new Spot(columns - 1 - spot.column(), spot.row())));
    }
    if (mirrorDown) {
      List.copyOf(all)
          .forEach(spot -> all.add(new Spot(spot.column(), Layout.ROWS - 1 - spot.row())));
    }
    return all;
  }
}
