package tricade.window;

import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import tricade.input.InputQueue;

/** Passes the canvas's keys and mouse on to the queue. Only the fullscreen keys stop here. */
final class InputRelay extends MouseAdapter implements KeyListener {
  private final GameCanvas canvas;
  private final InputQueue queue;
  private final Runnable toggleFullscreen;

  private InputRelay(GameCanvas canvas, InputQueue queue, Runnable toggleFullscreen) {
    this.canvas = canvas;
    this.queue = queue;
    this.toggleFullscreen = toggleFullscreen;
  }

  static void connect(GameCanvas canvas, InputQueue queue, Runnable toggleFullscreen) {
    InputRelay relay = new InputRelay(canvas, queue, toggleFullscreen);
    canvas.addKeyListener(relay);
    canvas.addMouseListener(relay);
    canvas.addMouseMotionListener(relay);
    canvas.addMouseWheelListener(relay);
  }

  @Override
  public void keyPressed(KeyEvent event) {
    int code = code(event);
    if (code == KeyEvent.VK_F11 || (code == KeyEvent.VK_ENTER && event.isAltDown())) {
      if (queue.holdSilently(code)) {
        toggleFullscreen.run();
      }
    } else {
      queue.keyDown(code, (event.isControlDown() && !event.isAltDown()) || event.isMetaDown());
    }
  }

  @Override
  public void keyReleased(KeyEvent event) {
    queue.keyUp(code(event));
  }

  @Override
  public void keyTyped(KeyEvent event) {
    if (!event.isMetaDown()) {
      queue.typed(event.getKeyChar());
    }
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    Viewport view = canvas.viewport();
    queue.pointerAt(view.frameX(event.getX()), view.frameY(event.getY()));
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

  /** Letters such as ä have only an extended code. */
  private static int code(KeyEvent event) {
    return event.getKeyCode() == KeyEvent.VK_UNDEFINED
        ? event.getExtendedKeyCode()
        : event.getKeyCode();
  }
}
