package tricade.editor;

import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
import tricade.editor.tool.Easel;
import tricade.editor.tool.Region;
import tricade.editor.tool.Tool;
import tricade.editor.tool.Toolbox;
import tricade.level.Layout;
import tricade.level.Spot;

/** Works an easel by mouse and by keyboard. */
final class GridInput extends MouseAdapter implements KeyListener {
  private final GridView view;
  private final Easel easel;
  private final Toolbox toolbox;
  private final Runnable moved;
  private boolean spaceDown;
  private @Nullable Spot pressedAt;
  private @Nullable Spot selectionAnchor;

  private GridInput(GridView view, Easel easel, Toolbox toolbox, Runnable moved) {
    this.view = view;
    this.easel = easel;
    this.toolbox = toolbox;
    this.moved = moved;
  }

  static void connect(GridView view, Easel easel, Toolbox toolbox, Runnable moved) {
    GridInput input = new GridInput(view, easel, toolbox, moved);
    view.addMouseListener(input);
    view.addMouseMotionListener(input);
    view.addMouseWheelListener(input);
    view.addKeyListener(input);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    easel.moveTo(view.spotAt(event.getPoint()), event.isShiftDown());
    refresh();
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mouseExited(MouseEvent event) {
    view.showCursor(false);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    view.requestFocusInWindow();
    mouseMoved(event);
    if (!easel.busy() && !SwingUtilities.isMiddleMouseButton(event)) {
      easel.press(
          SwingUtilities.isRightMouseButton(event) ? Tool.ERASER : toolbox.tool(),
          event.isShiftDown());
    }
    refresh();
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    mouseMoved(event);
    easel.release();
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
      case KeyEvent.VK_DELETE, KeyEvent.VK_BACK_SPACE -> easel.delete();
      case KeyEvent.VK_ESCAPE -> easel.cancel();
      default -> {
        return;
      }
    }
    event.consume();
    refresh();
  }

  /** A tool that needs two points stays down after a tap, until the next. */
  @Override
  public void keyReleased(KeyEvent event) {
    if (event.getKeyCode() == KeyEvent.VK_SHIFT) {
      selectionAnchor = null;
    } else if (event.getKeyCode() == KeyEvent.VK_SPACE) {
      spaceDown = false;
      if (!toolbox.tool().spans() || !easel.cursor().equals(pressedAt)) {
        easel.release();
      }
      refresh();
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {}

  private void pressSpace(boolean shift) {
    if (!spaceDown && easel.busy()) {
      easel.moveTo(easel.cursor(), shift);
      easel.release();
    } else if (!spaceDown) {
      pressedAt = easel.cursor();
      easel.press(toolbox.tool(), shift);
    }
    spaceDown = true;
  }

  private void arrow(int dx, int dy, KeyEvent event) {
    if (event.isControlDown() || event.isAltDown()) {
      easel.transform(selection -> selection.moved(dx, dy));
      return;
    }
    Spot from = inside(easel.cursor());
    easel.moveTo(inside(from.plus(dx, dy)), event.isShiftDown());
    if (event.isShiftDown() && !easel.busy()) {
      selectionAnchor = selectionAnchor == null ? from : selectionAnchor;
      easel.select(Region.between(selectionAnchor, easel.cursor()));
    }
    view.scrollRectToVisible(view.cell(easel.cursor()));
  }

  private Spot inside(Spot spot) {
    return new Spot(
        Numbers.clamp(spot.column(), 0, easel.shown().columns() - 1),
        Numbers.clamp(spot.row(), 0, Layout.ROWS - 1));
  }

  private void refresh() {
    view.showCursor(true);
    moved.run();
  }
}
