package tricade.window;

import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;
import tricade.core.Platform;
import tricade.input.DeadKeys;
import tricade.input.InputQueue;
import tricade.input.KeyPositions;

/** Passes the canvas's keys and mouse on to the queue. Only the fullscreen keys stop here. */
final class InputRelay extends MouseAdapter implements KeyListener {
  private final Platform platform = Platform.current();
  private final GameCanvas canvas;
  private final InputQueue queue;
  private final KeyPositions positions;
  private final DeadKeys deadKeys = new DeadKeys();
  private final PointerLock lock;
  private final Runnable toggleFullscreen;

  /** The fullscreen key that acts when it is released, or none. */
  private int toggleOnRelease = -1;

  InputRelay(GameCanvas canvas, InputQueue queue, PointerLock lock, Runnable toggleFullscreen) {
    this.canvas = canvas;
    this.queue = queue;
    positions = new KeyPositions(queue.layout());
    this.lock = lock;
    this.toggleFullscreen = toggleFullscreen;
  }

  void connect() {
    canvas.addKeyListener(this);
    canvas.addMouseListener(this);
    canvas.addMouseMotionListener(this);
    canvas.addMouseWheelListener(this);
  }

  @Override
  public void keyPressed(KeyEvent event) {
    int code = positions.of(event);
    deadKeys.pressed(event.getKeyCode());
    keepOutOfWindowMenu(event);
    if (!isFullscreenKey(event)) {
      queue.keyDown(
          code,
          KeyPositions.layoutCode(event),
          (event.isControlDown() && !event.isAltDown()) || event.isMetaDown());
    } else if (platform.remakesFrameForFullscreen()) {
      toggleOnRelease = code;
    } else if (queue.holdSilently(code)) {
      toggleFullscreen.run();
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    keepOutOfWindowMenu(event);
    int code = positions.of(event);
    queue.keyUp(code);
    if (event.getKeyCode() == KeyEvent.VK_SHIFT && !event.isShiftDown()) {
      // While both are down, Windows reports the release of the last one only.
      KeyPositions.withCode(KeyEvent.VK_SHIFT, queue.layout()).forEach(queue::keyUp);
    }
    if (event.getKeyCode() == KeyEvent.VK_META) {
      // macOS reports no release of a key that went down with Cmd.
      queue.releaseKeys();
    }
    // A frame that has just been made anew may miss the press.
    if (code == toggleOnRelease
        || (code == KeyEvent.VK_F11 && platform.remakesFrameForFullscreen())) {
      toggleOnRelease = -1;
      toggleFullscreen.run();
    }
  }

  @Override
  public void keyTyped(KeyEvent event) {
    if (!event.isMetaDown()) {
      queue.typed(deadKeys.typed(event.getKeyChar()));
    }
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    pointerAt(event.getPoint());
  }

  /**
   * Once the pointer is outside there are no more events, so while it is held it is looked for as
   * well.
   */
  void fetchPointer() {
    java.awt.PointerInfo pointer =
        lock.isLocked() && canvas.isShowing() ? MouseInfo.getPointerInfo() : null;
    if (pointer != null) {
      Point place = pointer.getLocation();
      SwingUtilities.convertPointFromScreen(place, canvas);
      if (!canvas.contains(place)) {
        pointerAt(place);
      }
    }
  }

  private void pointerAt(Point real) {
    Viewport view = canvas.viewport();
    Point place = lock.follow(real, canvas.getSize());
    queue.pointerAt(view.worldX(place.x), view.worldY(place.y));
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  /** A fast flick out of the window still carries the paddle to the wall. */
  @Override
  public void mouseExited(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public void mousePressed(MouseEvent event) {
    mouseMoved(event);
    if (event.getButton() == MouseEvent.BUTTON1) {
      queue.button(true);
    } else if (event.getButton() == MouseEvent.BUTTON3) {
      queue.rightClick();
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (event.getButton() == MouseEvent.BUTTON1) {
      queue.button(false);
    }
  }

  @Override
  public void mouseWheelMoved(MouseWheelEvent event) {
    queue.scrolled(event.getWheelRotation());
  }

  private boolean isFullscreenKey(KeyEvent event) {
    return switch (event.getKeyCode()) {
      case KeyEvent.VK_F11 -> true;
      case KeyEvent.VK_ENTER -> event.isAltDown();
      case KeyEvent.VK_F ->
          platform.hasNativeFullscreen() && event.isControlDown() && event.isMetaDown();
      default -> false;
    };
  }

  /** Alt+F4 still closes the window, since F4 is left alone. */
  private void keepOutOfWindowMenu(KeyEvent event) {
    if (platform.keysOpenWindowMenu()
        && (event.getKeyCode() == KeyEvent.VK_ALT || event.getKeyCode() == KeyEvent.VK_F10)) {
      event.consume();
    }
  }
}
