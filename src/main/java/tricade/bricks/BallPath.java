package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Where a ball is going, for a player who wants to be shown. */
public final class BallPath {
  private static final int MOST_BOUNCES = 4;
  private static final double STRIDE = 14;
  private static final int MOST_POINTS = 110;

  private BallPath() {}

  /** Evenly spaced points, off the walls and up to the first brick or boss, or the paddles' row. */
  public static List<Point> of(Round round, Ball ball) {
    return trace(
        ball,
        sweep -> sweep.walls(round.field),
        sweep -> round.wall.meets(sweep) != null || (round.boss != null && round.boss.meets(sweep)),
        probe -> probe.y > Paddle.Y);
  }

  /**
   * The same in any field: the tests are for what it bounces off, for what it stops at, and for
   * being past the end.
   */
  public static List<Point> trace(
      Ball ball, Predicate<Sweep> bounces, Predicate<Sweep> stops, Predicate<Ball> isOut) {
    Ball probe = new Ball(ball.x, ball.y, ball.radius);
    probe.dx = ball.dx;
    probe.dy = ball.dy;
    Sweep sweep = new Sweep();
    List<Point> points = new ArrayList<>();
    int bounced = 0;
    while (points.size() < MOST_POINTS && bounced <= MOST_BOUNCES && !isOut.test(probe)) {
      sweep.begin(probe, STRIDE);
      boolean wall = bounces.test(sweep);
      boolean stopped = stops.test(sweep);
      sweep.advance(probe);
      points.add(new Point(probe.x, probe.y));
      if (stopped) {
        break;
      }
      if (wall) {
        sweep.reflect(probe);
        bounced++;
      }
    }
    return points;
  }
}
