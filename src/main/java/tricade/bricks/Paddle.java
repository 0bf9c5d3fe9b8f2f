package tricade.bricks;

import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** The paddle, or the pair of twins, which the ball meets as one. */
public final class Paddle {
  public static final int Y = 672;
  public static final int HALF_HEIGHT = 8;
  public static final int TWIN_GAP = 8;

  public static final int SERVE_LEFT_DEGREES = 125;
  public static final int SERVE_RIGHT_DEGREES = 45;

  private static final double TIP_DEGREES = 62;
  private static final double SPIN_DEGREES = 12;
  private static final double MOST_DEGREES = 68;
  private static final double LEAST_DEGREES = 4;
  private static final double MOUSE_SPEED_FACTOR = 5;
  private static final int GHOST_TICKS = Ticks.of(0.2);

  /** From 0. */
  final int player;

  /** The ends of the stretch that it may use. */
  private final double leftEnd;

  private final double rightEnd;
  double x;

  /** Where the mouse has sent it. */
  double goal;

  double width;
  boolean twin;
  boolean lastMovedLeft;
  boolean ghostly;
  int restingTicks;

  /** This tick's movement, as a part of the full speed. */
  transient double spin;

  public Paddle(int player, double leftEnd, double rightEnd) {
    this.player = player;
    this.leftEnd = leftEnd;
    this.rightEnd = rightEnd;
    x = (leftEnd + rightEnd) / 2;
    goal = x;
  }

  public int player() {
    return player;
  }

  /** The nearest place to that one at which its centre can be. */
  public double within(double wanted) {
    return Numbers.clamp(wanted, leftEnd + span() / 2, rightEnd - span() / 2);
  }

  /** Whether a ball that lands there is its to return. */
  public boolean guards(double landing) {
    return landing >= leftEnd && landing <= rightEnd;
  }

  public double x() {
    return x;
  }

  /** Of one paddle. */
  public double width() {
    return width;
  }

  public boolean twin() {
    return twin;
  }

  /** From end to end, twins included. */
  public double span() {
    return twin ? 2 * width + TWIN_GAP : width;
  }

  public boolean ghostly() {
    return ghostly;
  }

  /** A ghost paddle that has rested too long lets everything through. */
  public boolean solid() {
    return !ghostly || restingTicks < GHOST_TICKS;
  }

  /**
   * A held pointer stops at a wall that the paddle has been sent to, so that turning round acts at
   * once. Until then it may pass the wall, or a paddle that lags behind it could not get there.
   */
  public Bounds pointerRange() {
    double leftmost = within(0);
    double rightmost = within(World.WIDTH);
    return new Bounds(goal <= leftmost ? leftmost : 0, goal >= rightmost ? rightmost : World.WIDTH);
  }

  double left() {
    return x - span() / 2;
  }

  double right() {
    return x + span() / 2;
  }

  public void resize(double wanted, boolean twins) {
    twin = twins;
    width =
        Math.min(
            wanted,
            twins
                ? Math.max(2 * HALF_HEIGHT, (rightEnd - leftEnd - Field.BRICK_WIDTH - TWIN_GAP) / 2)
                : rightEnd - leftEnd);
    x = within(x);
  }

  public void move(Controls controls, double speed) {
    double step = speed * Ticks.SECONDS;
    double before = x;
    if (controls.x() != 0) {
      x = within(x + controls.x() * step);
      goal = x;
    } else {
      // The paddle goes the mouse's way, at most twice as far: it finds the pointer without a jump.
      double most = 2 * controls.pointerTravel();
      goal += Numbers.clamp(controls.pointerX() - goal, Math.min(0, most), Math.max(0, most));
      goal = within(goal);
      x = Numbers.approach(x, goal, step * MOUSE_SPEED_FACTOR);
    }
    spin = x == before ? 0 : Numbers.clamp((x - before) / step, -1, 1);
    restingTicks = x == before ? Math.min(restingTicks + 1, GHOST_TICKS) : 0;
    if (x != before) {
      lastMovedLeft = x < before;
    }
  }

  double serveAngle() {
    return lastMovedLeft ? SERVE_LEFT_DEGREES : SERVE_RIGHT_DEGREES;
  }

  /** The angle at which a ball leaves from that far right of the centre. */
  public double bounceAngle(double offset, double withSpin) {
    double fromOwnCentre = twin ? offset - Math.copySign((width + TWIN_GAP) / 2, offset) : offset;
    double lean =
        Numbers.clamp(fromOwnCentre / (width / 2), -1, 1) * TIP_DEGREES + withSpin * SPIN_DEGREES;
    return 90 - Math.copySign(Numbers.clamp(Math.abs(lean), LEAST_DEGREES, MOST_DEGREES), lean);
  }

  /** With the spin of this tick's movement. */
  public double bounceAngle(double offset) {
    return bounceAngle(offset, spin);
  }

  boolean meets(Sweep sweep) {
    return solid() && sweep.box(left() + HALF_HEIGHT, Y, right() - HALF_HEIGHT, Y, HALF_HEIGHT);
  }

  /**
   * Frees a ball that the paddle has run into. It goes up or down, never sideways, so it cannot be
   * squeezed into a wall.
   *
   * @return whether it was scooped onto the paddle
   */
  boolean shove(Ball ball) {
    double reach = ball.radius + HALF_HEIGHT;
    double beyondEnd = ball.x - Numbers.clamp(ball.x, left() + HALF_HEIGHT, right() - HALF_HEIGHT);
    if (!solid() || Numbers.length(beyondEnd, ball.y - Y) >= reach - 1e-7) {
      return false;
    }
    boolean above = ball.y <= Y;
    ball.y = Y + (above ? -1 : 1) * Math.sqrt(reach * reach - beyondEnd * beyondEnd);
    return above && ball.dy > 0;
  }

  void carry(Ball ball) {
    double most = span() / 2 - HALF_HEIGHT;
    ball.offset = Numbers.clamp(ball.offset, -most, most);
    ball.x = Numbers.clamp(x + ball.offset, leftEnd + ball.radius, rightEnd - ball.radius);
    ball.y = Y - HALF_HEIGHT - ball.radius;
    ball.aim(ball.grip == Ball.Grip.NEW ? serveAngle() : bounceAngle(ball.offset, 0));
  }

  boolean touches(double centreX, double centreY, double halfWidth, double halfHeight) {
    return solid()
        && Math.abs(centreY - Y) <= HALF_HEIGHT + halfHeight
        && Math.abs(centreX - x) <= span() / 2 + halfWidth;
  }

  /** Its size is left out, since that follows from the running capsules. */
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("x", x)
        .put("goal", goal)
        .put("last_moved_left", lastMovedLeft)
        .put("resting_ticks", restingTicks)
        .build();
  }

  public void restore(Snapshot saved) {
    x = saved.position("x");
    goal = saved.position("goal");
    lastMovedLeft = saved.flag("last_moved_left");
    restingTicks = saved.tuned("resting_ticks", 0, GHOST_TICKS);
  }
}
