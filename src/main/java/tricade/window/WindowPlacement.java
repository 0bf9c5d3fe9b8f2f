package tricade.window;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.PointerInfo;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.Timer;
import tricade.desktop.Monitors;
import tricade.gfx.Frame;
import tricade.store.WindowPlace;

/**
 * Gives the window its first size, or the place where it was left, and reports where it is moved
 * to.
 */
final class WindowPlacement extends ComponentAdapter {
  /** Maximising arrives as a move, a resize and a change of state, in any order. */
  private static final int QUIET_MILLIS = 300;

  /** A guess at the border is wrong by less than this. A larger change is the player's own. */
  private static final int MOST_BORDER_ERROR = 48;

  /**
   * Java on Linux measures the border once. If the window is maximised just then, and so has a
   * thinner one, its position is reported up to this far off from then on.
   */
  private static final int MOST_POSITION_ERROR = 5;

  /** On a busy machine the window manager can take this long to end fullscreen. */
  private static final long LATE_ANSWER_NANOS = TimeUnit.SECONDS.toNanos(3);

  private final JFrame frame;
  private final Timer quiet;
  private Rectangle normalBounds;
  private long answerDueBy = System.nanoTime();

  /** The window was shown maximised, so its normal bounds have not met the real border yet. */
  private boolean borderGuessed;

  /** The window has been given its bounds, and has not come to rest in them yet. */
  private boolean justRestored;

  /** The place is reported only while the window is an ordinary one. */
  WindowPlacement(
      JFrame frame, Component canvas, BooleanSupplier windowed, Consumer<WindowPlace> moved) {
    this.frame = frame;
    frame.addNotify();
    Insets border = frame.getInsets();
    int across = border.left + border.right;
    int down = border.top + border.bottom;
    Rectangle room = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    canvas.setPreferredSize(Viewport.firstSize(room.width - across, room.height - down));
    frame.pack();
    frame.setMinimumSize(new Dimension(across + Frame.WIDTH, down + Frame.HEIGHT));
    frame.setLocationRelativeTo(null);
    normalBounds = frame.getBounds();
    quiet =
        new Timer(
            QUIET_MILLIS,
            event -> {
              if (frame.isShowing() && windowed.getAsBoolean()) {
                correctForFullscreen();
                if (justRestored) {
                  justRestored = false;
                  correctSmallError();
                }
                moved.accept(current());
              }
            });
    quiet.setRepeats(false);
    frame.addWindowStateListener(event -> correctForBorder());
  }

  WindowPlace current() {
    correctForCorner();
    boolean maximised = isMaximised();
    if (!maximised && !justRestored) {
      borderGuessed = false;
      if (hasLeftNormalBounds()) {
        normalBounds = frame.getBounds();
      }
    }
    return new WindowPlace(
        normalBounds.x, normalBounds.y, normalBounds.width, normalBounds.height, maximised);
  }

  void restore(WindowPlace place) {
    Dimension least = frame.getMinimumSize();
    normalBounds =
        Monitors.keepVisible(
            new Rectangle(
                place.x(),
                place.y(),
                Math.max(least.width, place.width()),
                Math.max(least.height, place.height())));
    if (!place.maximised() || !frame.isShowing()) {
      frame.setBounds(normalBounds);
    }
    if (frame.isShowing()) {
      answerDueBy = System.nanoTime() + LATE_ANSWER_NANOS;
    }
    borderGuessed = place.maximised();
    justRestored = true;
    quiet.restart();
    frame.setExtendedState(place.maximised() ? JFrame.MAXIMIZED_BOTH : JFrame.NORMAL);
  }

  void stop() {
    quiet.stop();
  }

  @Override
  public void componentMoved(ComponentEvent event) {
    if (isInCorner() && isPointerOnTitleBar()) {
      // The player has dragged it there.
      answerDueBy = System.nanoTime();
    }
    quiet.restart();
  }

  @Override
  public void componentResized(ComponentEvent event) {
    correctForBorder();
    quiet.restart();
  }

  /** A frame that was made anew can be left with the bounds that it had in fullscreen. */
  private void correctForFullscreen() {
    if (borderGuessed
        && !isMaximised()
        && frame.getWidth() + MOST_BORDER_ERROR
            >= frame.getGraphicsConfiguration().getBounds().width) {
      frame.setBounds(normalBounds);
    }
  }

  /** A late answer to the end of fullscreen can give the window back its size but not its place. */
  private void correctForCorner() {
    if (System.nanoTime() - answerDueBy < 0 && isInCorner()) {
      frame.setBounds(normalBounds);
    }
  }

  private boolean isInCorner() {
    Point corner = frame.getGraphicsConfiguration().getBounds().getLocation();
    return frame.getBounds().equals(new Rectangle(corner, normalBounds.getSize()));
  }

  /** Roughly, since a window that snaps to an edge slips from under the pointer. */
  private boolean isPointerOnTitleBar() {
    PointerInfo pointer = MouseInfo.getPointerInfo();
    return pointer != null
        && new Rectangle(frame.getX(), frame.getY(), frame.getWidth(), MOST_BORDER_ERROR)
            .contains(pointer.getLocation());
  }

  private boolean hasLeftNormalBounds() {
    return !frame.getSize().equals(normalBounds.getSize())
        || Math.abs(frame.getX() - normalBounds.x) > MOST_POSITION_ERROR
        || Math.abs(frame.getY() - normalBounds.y) > MOST_POSITION_ERROR;
  }

  private boolean isMaximised() {
    return (frame.getExtendedState() & JFrame.MAXIMIZED_BOTH) == JFrame.MAXIMIZED_BOTH;
  }

  /**
   * Until a window is shown, Java on Linux guesses its border. The window manager keeps the inner
   * size that follows from the guess, and gives it back when the window is no longer maximised.
   */
  private void correctForBorder() {
    if (borderGuessed) {
      borderGuessed = !correctSmallError();
    }
  }

  /** Says whether the window is an ordinary one of about the size that it should have. */
  private boolean correctSmallError() {
    boolean near =
        !isMaximised()
            && Math.abs(frame.getWidth() - normalBounds.width) < MOST_BORDER_ERROR
            && Math.abs(frame.getHeight() - normalBounds.height) < MOST_BORDER_ERROR;
    if (near) {
      frame.setSize(normalBounds.getSize());
    }
    return near;
  }
}
