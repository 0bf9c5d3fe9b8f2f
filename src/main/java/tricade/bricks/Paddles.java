package tricade.bricks;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.core.Snapshot;
import tricade.core.World;

/** The players' paddles. Two keep to a half of the field each, so that both are needed. */
final class Paddles {
  /** How far each may reach past the middle, so that no ball slips between them. */
  private static final int OVERLAP = 10;

  final List<Paddle> all;

  /** Whoever last touched a ball or a capsule: help and a boss's fire go to them. */
  private int current;

  private final Totals totals;

  Paddles(Field field, int players, Totals totals) {
    this.totals = totals;
    double middle = World.WIDTH / 2.0;
    all =
        players == 1
            ? List.of(new Paddle(0, field.left(), field.right()))
            : List.of(
                new Paddle(0, field.left(), middle + OVERLAP),
                new Paddle(1, middle - OVERLAP, field.right()));
  }

  Paddle current() {
    return all.get(current);
  }

  Paddle of(Ball ball) {
    return all.get(ball.player);
  }

  /** What is scored from now on is that player's. */
  void touchedBy(Paddle paddle) {
    current = paddle.player;
    totals.creditTo(current);
  }

  void passTheServe() {
    touchedBy(all.get((current + 1) % all.size()));
  }

  Paddle nearest(double x) {
    return Math.abs(all.get(0).x - x) <= Math.abs(last().x - x) ? all.get(0) : last();
  }

  /** The one at the right wall. */
  Paddle last() {
    return all.get(all.size() - 1);
  }

  @Nullable Paddle touching(double centreX, double centreY, double halfWidth, double halfHeight) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).touches(centreX, centreY, halfWidth, halfHeight)) {
        return all.get(i);
      }
    }
    return null;
  }

  @Nullable Paddle meets(Sweep sweep) {
    Paddle nearest = null;
    for (int i = 0; i < all.size(); i++) {
      nearest = all.get(i).meets(sweep) ? all.get(i) : nearest;
    }
    return nearest;
  }

  /**
   * Frees a ball that a paddle has run into, and returns the one that has scooped it up, if any.
   */
  @Nullable Paddle shove(Ball ball) {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).shove(ball)) {
        return all.get(i);
      }
    }
    return null;
  }

  /** The first paddle's keys, and any second's under its own. */
  Snapshot snapshot() {
    return new Snapshot.Builder(all.get(0).snapshot())
        .put("current", current)
        .putIfPresent("second", all.size() > 1 ? last() : null, Paddle::snapshot)
        .build();
  }

  void restore(Snapshot saved) {
    all.get(0).restore(saved);
    current = saved.has("current") ? saved.whole("current", 0, all.size() - 1) : 0;
    if (all.size() > 1) {
      last().restore(saved.part("second"));
    }
  }
}
