package tricade.window;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Platform;
import tricade.core.World;

/**
 * Keeps the pointer in the window while it steers. Java cannot confine it, so the hidden pointer is
 * put back in the middle whenever it nears an edge, and the game is given a position of its own,
 * which follows the pointer's movements. For Swing's thread.
 */
final class PointerLock {
  /** So many moves without effect show that the system ignores them. */
  private static final int MOST_IGNORED_MOVES = 20;

  /**
   * So many jumps back to within this distance of where it was show a pointer that cannot be moved.
   * The even steps at the height of a flick look the same, but do not go on for so long.
   */
  private static final int MOST_JUMPS_BACK = 16;

  private static final int NEAR = 40;

  /** Moves the real pointer to a place on the canvas, and says whether it could try. */
  interface Mover {
    boolean moveTo(Point place);
  }

  private final Mover mover;
  private final Supplier<Viewport> viewport;
  private volatile Bounds range = new Bounds(0, World.WIDTH);
  private boolean possible;
  private boolean locked;
  private @Nullable Point last;
  private Point position = new Point();

  /** Where the pointer was sent, until it has moved on from there. */
  private @Nullable Point sentTo;

  /** The length of the last movement. */
  private double speed;

  private boolean arrived;
  private int ignoredMoves;
  private int jumpsBack;

  PointerLock(boolean possible, Supplier<Viewport> viewport, Mover mover) {
    this.viewport = viewport;
    this.possible = possible;
    this.mover = mover;
  }

  /** The robot is made only when it is first needed. */
  static PointerLock of(GameCanvas canvas) {
    return new PointerLock(
        Platform.current().mayMovePointer(),
        canvas::viewport,
        new Mover() {
          private @Nullable Robot robot;

          @Override
          public boolean moveTo(Point place) {
            try {
              robot = robot == null ? new Robot() : robot;
            } catch (AWTException | SecurityException refused) {
              return false;
            }
            Point origin = canvas.getLocationOnScreen();
            robot.mouseMove(origin.x + place.x, origin.y + place.y);
            return true;
          }
        });
  }

  boolean isLocked() {
    return locked && possible;
  }

  /** How far left and right the held pointer counts as going, in world units. For any thread. */
  void keepWithin(Bounds across) {
    range = across;
  }

  void setLocked(boolean on) {
    locked = on;
    if (sentTo != null) {
      last = sentTo;
    }
    sentTo = null;
  }

  /**
   * Takes where the real pointer is on a canvas of that size, and returns where it counts as being.
   */
  Point follow(Point real, Dimension canvas) {
    Point from = last == null ? real : origin(real, last);
    if (!real.equals(sentTo)) {
      last = real;
      speed = real.equals(from) ? speed : real.distance(from);
    }
    if (!locked || !possible) {
      position = real;
      return real;
    }
    Bounds across = range;
    int left = (int) Math.floor(canvasX(across.min()));
    int right = (int) Math.ceil(canvasX(across.max()));
    // The range may have shrunk since the last move, and an overshoot must not use up this one.
    int x = Numbers.clamp(position.x, left, right);
    position =
        new Point(
            Numbers.clamp(x + real.x - from.x, left, right),
            Numbers.clamp(position.y + real.y - from.y, 0, canvas.height));
    Rectangle safe = new Rectangle(canvas);
    safe.grow(-canvas.width / 4, -canvas.height / 4);
    if (!safe.contains(real)) {
      sentTo = new Point(canvas.width / 2, canvas.height / 2);
      arrived = false;
      possible = ++ignoredMoves <= MOST_IGNORED_MOVES && mover.moveTo(sentTo);
    }
    return position;
  }

  private double canvasX(double worldX) {
    Viewport view = viewport.get();
    return (view.x() + worldX * view.width() / World.WIDTH) / view.density();
  }

  /**
   * Reports from before the pointer was sent away may still be on their way, and are nearer to the
   * last.
   */
  private Point origin(Point real, Point before) {
    Point target = sentTo;
    if (target == null) {
      return before;
    } else if (arrived
        ? real.distance(before) > NEAR
        : real.distance(target) < real.distance(before)) {
      ignoredMoves = 0;
      jumpsBack = arrived ? 0 : jumpsBack;
      arrived = true;
      sentTo = real.equals(target) ? target : null;
      return target;
    }
    // A pointer that jumps back is a tablet's or a virtual machine's, which cannot be held.
    if (arrived && ++jumpsBack >= MOST_JUMPS_BACK) {
      locked = false;
    }
    // Until that is sure, the reading counts that is nearer to the speed so far.
    boolean flick =
        Math.abs(real.distance(target) - speed) < Math.abs(real.distance(before) - speed);
    return arrived && flick ? target : before;
  }
}
