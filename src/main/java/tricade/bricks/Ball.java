package tricade.bricks;

import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;

/** One ball. All balls share one speed, so a ball has only a direction. */
public final class Ball {
  /** The flattest flight, in degrees from the horizontal. */
  static final double FLATTEST = 15;

  private static final double LEAST_RISE = StrictMath.sin(Math.toRadians(FLATTEST));
  private static final double MOST_RUN = StrictMath.cos(Math.toRadians(FLATTEST));

  /** Whether it is on the paddle, and how it got there. */
  enum Grip {
    FREE,
    NEW,
    CAUGHT
  }

  final LoopDetector loops = new LoopDetector();
  double x;
  double y;
  double dx;
  double dy = -1;
  double radius;
  Grip grip = Grip.FREE;

  /** While held: its distance from the paddle's centre. */
  double offset;

  int heldTicks;

  /** Whose paddle it last left. */
  int player;

  public Ball(double x, double y, double radius) {
    this.x = x;
    this.y = y;
    this.radius = radius;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** Its direction is a unit vector, and this is the part of it that points down. */
  public double dy() {
    return dy;
  }

  public double dx() {
    return dx;
  }

  public double radius() {
    return radius;
  }

  public boolean held() {
    return grip != Grip.FREE;
  }

  /** In degrees from 0 to 360, 90 being straight up. */
  public double angle() {
    double degrees = Math.toDegrees(StrictMath.atan2(-dy, dx));
    return degrees < 0 ? degrees + 360 : degrees;
  }

  public void aim(double degrees) {
    dx = StrictMath.cos(Math.toRadians(degrees));
    dy = -StrictMath.sin(Math.toRadians(degrees));
    steepen();
  }

  /** Whose paddle it last left, from 0. */
  public int player() {
    return player;
  }

  /** From now on it is that paddle's player's. */
  public void leave(Paddle paddle) {
    player = paddle.player;
    loops.metPaddle();
  }

  /** Its x once its y has changed by that much, with its path folded at the field's walls. */
  public double xAfter(double change, Field field) {
    double left = field.left() + radius;
    double room = field.width() - 2 * radius;
    double unfolded = x - left + dx / dy * change;
    return left + Math.abs(unfolded - 2 * room * Math.rint(unfolded / (2 * room)));
  }

  void hold(Grip how, double fromCentre) {
    grip = how;
    offset = fromCentre;
    heldTicks = 0;
    loops.reset();
  }

  void advance(double distance) {
    x += dx * distance;
    y += dy * distance;
  }

  void reflect(double normalX, double normalY) {
    double into = dx * normalX + dy * normalY;
    dx -= 2 * into * normalX;
    dy -= 2 * into * normalY;
    steepen();
    // Steepening after a corner can point the ball back at it; the mirror image cannot.
    if (dx * normalX + dy * normalY < 0) {
      dy = -dy;
    }
  }

  /** Turns it, unless that would send it back into the surface that it is leaving. */
  public void veer(double degrees, double normalX, double normalY) {
    double before = angle();
    aim(before + degrees);
    if (dx * normalX + dy * normalY < 0.1) {
      aim(before);
    }
  }

  /** How far its edge is from a box; negative if they overlap. */
  double gapTo(double left, double top, double right, double bottom) {
    return Numbers.length(x - Numbers.clamp(x, left, right), y - Numbers.clamp(y, top, bottom))
        - radius;
  }

  private void steepen() {
    if (Math.abs(dy) < LEAST_RISE) {
      dy = Math.copySign(LEAST_RISE, dy);
      dx = Math.copySign(MOST_RUN, dx);
    }
  }

  public Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("dx", dx)
        .put("dy", dy)
        .put("radius", radius)
        .put("grip", grip)
        .put("offset", offset)
        .put("held_ticks", heldTicks)
        .put("player", player)
        .put("loops", loops.snapshot())
        .build();
  }

  public static Ball restore(Snapshot saved) {
    Ball ball =
        new Ball(
            saved.position("x"),
            saved.position("y"),
            saved.tuned(
                "radius", new Bounds(Stats.BALL_SIZE.min() / 2, Stats.BALL_SIZE.max() / 2)));
    ball.dx = saved.position("dx");
    ball.dy = saved.position("dy");
    Snapshot.check(Math.abs(Numbers.length(ball.dx, ball.dy) - 1) < 0.01, "dx");
    ball.grip = saved.choice("grip", Grip.class);
    ball.offset = saved.position("offset");
    ball.heldTicks = saved.tuned("held_ticks", 0, Balls.CATCH_TICKS);
    ball.player = saved.has("player") ? saved.count("player") : 0;
    ball.loops.restore(saved.part("loops"));
    return ball;
  }
}
