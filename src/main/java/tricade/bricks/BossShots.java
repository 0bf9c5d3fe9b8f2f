package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** The shots of a boss that are in the air. */
public final class BossShots {
  private static final int RADIUS = 6;
  private static final double STEP = 300 * Ticks.SECONDS;

  /** Beside the paddle, between two shots of a fan. */
  private static final double ROOM_TO_DODGE = 130;

  /** One of them. */
  public record Shot(double x, double y, double dx, double dy) {
    Snapshot snapshot() {
      return Snapshot.at(x, y).put("dx", dx).put("dy", dy).build();
    }

    static Shot restore(Snapshot saved) {
      return new Shot(
          saved.position("x"), saved.position("y"), saved.position("dx"), saved.position("dy"));
    }
  }

  final List<Shot> flying = new ArrayList<>();
  private final Arena arena;

  BossShots(Arena arena) {
    this.arena = arena;
  }

  /** So many side by side, around the paddle that last touched a ball. */
  void fire(double x, double y, int fan) {
    Paddle target = arena.paddles().current();
    for (int i = 0; i < fan; i++) {
      double across = target.x + (i - (fan - 1) / 2.0) * (target.span() + ROOM_TO_DODGE) - x;
      double step = STEP * arena.pace() / Numbers.length(across, Paddle.Y - y);
      flying.add(new Shot(x, y, across * step, (Paddle.Y - y) * step));
    }
    arena.events().accept(BricksEvent.BOSS_FIRED.at(x, y));
  }

  /** Says whether one has hit a paddle. */
  boolean tick() {
    flying.replaceAll(
        shot -> new Shot(shot.x() + shot.dx(), shot.y() + shot.dy(), shot.dx(), shot.dy()));
    flying.removeIf(
        shot -> shot.y() > Field.BOTTOM || arena.field().keepInside(shot.x(), 0) != shot.x());
    return flying.removeIf(shot -> arena.paddles().touching(shot.x(), shot.y(), 0, RADIUS) != null);
  }
}
