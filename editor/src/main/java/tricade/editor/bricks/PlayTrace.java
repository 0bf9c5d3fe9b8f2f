package tricade.editor.bricks;

import java.awt.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tricade.bricks.Ball;
import tricade.bricks.BricksWorld;
import tricade.bricks.Round;
import tricade.bricks.level.Layout;
import tricade.play.run.Session;

/** Where the balls went in a test play of one level, and where lives were lost, in world units. */
public record PlayTrace(List<List<Point>> trails, List<Point> lostBalls) {
  /** Follows a test play on the game's thread; {@link #traces} is for afterwards. */
  public static final class Recorder {
    /** Some minutes of one ball. More would only paint the field white. */
    private static final int MOST_POINTS = 20_000;

    private final Map<Layout, PlayTrace> traces = new HashMap<>();
    private final IdentityHashMap<Ball, List<Point>> trails = new IdentityHashMap<>();
    private @Nullable Round round;
    private PlayTrace current = new PlayTrace(List.of(), List.of());
    private Point lowest = new Point();
    private int lives;
    private int points;

    public synchronized void afterTick(Session session) {
      if (!(session.world() instanceof BricksWorld world)) {
        return;
      }
      if (world.round() != round) {
        round = world.round();
        current = new PlayTrace(new ArrayList<>(), new ArrayList<>());
        traces.put(round.level().layout(), current);
        trails.clear();
        points = 0;
      } else if (world.totals().lives() < lives) {
        current.lostBalls().add(lowest);
      }
      lives = world.totals().lives();
      for (Ball ball : world.round().balls()) {
        follow(ball);
      }
    }

    /** The latest try at each level that was played, by its grid. */
    public synchronized Map<Layout, PlayTrace> traces() {
      return Map.copyOf(traces);
    }

    private void follow(Ball ball) {
      lowest = new Point((int) ball.x(), (int) ball.y());
      if (ball.held()) {
        trails.remove(ball);
      } else if (points++ < MOST_POINTS) {
        trails
            .computeIfAbsent(
                ball,
                key -> {
                  List<Point> trail = new ArrayList<>();
                  current.trails().add(trail);
                  return trail;
                })
            .add(lowest);
      }
    }
  }
}
