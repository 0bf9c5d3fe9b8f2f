package tricade.editor.bricks;

import static tricade.language.Messages.msg;

import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Layout;
import tricade.content.Spot;
import tricade.core.Numbers;
import tricade.editor.bricks.tool.GridEditor;
import tricade.editor.bricks.tool.Region;
import tricade.editor.bricks.tool.Tool;
import tricade.editor.bricks.tool.ToolSettings;

/** Passes the mouse and keyboard events of a {@link GridView} to its {@link GridEditor}. */
final class GridInput extends MouseAdapter implements KeyListener {
  private final GridView view;
  private final GridEditor gridEditor;
  private final ToolSettings toolSettings;
  private final Runnable cursorMoved;
  private boolean spaceDown;
  private @Nullable Spot pressedAt;
  private @Nullable Spot selectionAnchor;

  /**
   * Where the cursor was last put on purpose. It goes back there when the pointer leaves for a
   * menu.
   */
  private Spot placed = new Spot(0, 0);

  private GridInput(
      GridView view, GridEditor gridEditor, ToolSettings toolSettings, Runnable cursorMoved) {
    this.view = view;
    this.gridEditor = gridEditor;
    this.toolSettings = toolSettings;
    this.cursorMoved = cursorMoved;
  }

  static void connect(
      GridView view, GridEditor gridEditor, ToolSettings toolSettings, Runnable cursorMoved) {
    GridInput input = new GridInput(view, gridEditor, toolSettings, cursorMoved);
    view.addMouseListener(input);
    view.addMouseMotionListener(input);
    view.addMouseWheelListener(input);
    view.addKeyListener(input);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    gridEditor.moveTo(view.spotAt(event.getPoint()), event.isShiftDown());
    refresh();
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    if (!gridEditor.isDragging()) {
      gridEditor.moveTo(placed, false);
    }
    view.showCursor(false);
    cursorMoved.run();
  }

  @Override
  public void mousePressed(MouseEvent event) {
    view.requestFocusInWindow();
    mouseMoved(event);
    if (!gridEditor.isDragging() && !SwingUtilities.isMiddleMouseButton(event)) {
      gridEditor.press(
          SwingUtilities.isRightMouseButton(event) ? Tool.ERASER : toolSettings.tool(),
          event.isShiftDown());
    }
    refresh();
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    mouseMoved(event);
    gridEditor.release();
    placed = gridEditor.currentCell();
    refresh();
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    if (!event.isControlDown() && !event.isMetaDown()) {
      view.getParent()
          .dispatchEvent(SwingUtilities.convertMouseEvent(view, event, view.getParent()));
    } else if (event.getWheelRotation() != 0) {
      view.zoom(-event.getWheelRotation());
      refresh();
    }
  }

  @Override
  public void keyPressed(KeyEvent event) {
    switch (event.getKeyCode()) {
      case KeyEvent.VK_LEFT -> arrow(-1, 0, event);
      case KeyEvent.VK_RIGHT -> arrow(1, 0, event);
      case KeyEvent.VK_UP -> arrow(0, -1, event);
      case KeyEvent.VK_DOWN -> arrow(0, 1, event);
      case KeyEvent.VK_SPACE -> pressSpace(event.isShiftDown());
      case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE -> gridEditor.delete();
      case KeyEvent.VK_ESCAPE -> {
        gridEditor.cancel();
        view.showTrace(null);
      }
      default -> {
        return;
      }
    }
    event.consume();
    refresh();
  }

  /** With a two-point tool, one tap of Space starts the drag and the next tap ends it. */
  @Override
  public void keyReleased(KeyEvent event) {
    if (event.getKeyCode() == KeyEvent.VK_SPACE) {
      spaceDown = false;
      if (!toolSettings.tool().needsTwoPoints() || !gridEditor.cursor().equals(pressedAt)) {
        gridEditor.release();
      }
      refresh();
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {}

  private void pressSpace(boolean shift) {
    if (!spaceDown && gridEditor.isDragging()) {
      gridEditor.moveTo(gridEditor.cursor(), shift);
      gridEditor.release();
    } else if (!spaceDown) {
      pressedAt = gridEditor.cursor();
      gridEditor.press(toolSettings.tool(), shift);
    }
    spaceDown = true;
  }

  private void arrow(int dx, int dy, KeyEvent event) {
    if (event.isControlDown() || event.isAltDown()) {
      gridEditor.transform(msg("Move"), selection -> selection.moved(dx, dy));
      return;
    }
    Spot from = gridEditor.currentCell();
    // The selection grows on for as long as the cursor is at its loose corner, however often Shift
    // is let go.
    Spot anchor = selectionAnchor;
    boolean grows =
        anchor != null
            && gridEditor
                .selection()
                .filter(selection -> selection.region().equals(Region.between(anchor, from)))
                .isPresent();
    gridEditor.moveTo(clampToGrid(from.plus(dx, dy)), event.isShiftDown());
    if (event.isShiftDown() && !gridEditor.isDragging()) {
      selectionAnchor = grows && anchor != null ? anchor : from;
      gridEditor.select(Region.between(selectionAnchor, gridEditor.cursor()));
    }
    placed = gridEditor.cursor();
    view.scrollRectToVisible(view.cell(gridEditor.cursor()));
  }

  private Spot clampToGrid(Spot spot) {
    return new Spot(
        Numbers.clamp(spot.column(), 0, gridEditor.displayedLayout().columns() - 1),
        Numbers.clamp(spot.row(), 0, Layout.ROWS - 1));
  }

  private void refresh() {
    view.showCursor(true);
    cursorMoved.run();
  }
}
