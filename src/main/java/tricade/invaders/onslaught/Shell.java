package tricade.invaders.onslaught;

import java.util.OptionalInt;
import tricade.core.Numbers;
import tricade.core.Snapshot;

/**
 * A slow shot of a boss that hides behind mirrors. Once it is hit it flies back, and only that
 * breaks them.
 */
public record Shell(double x, double y, OptionalInt returnedBy) {
  static final int RADIUS = 34;
  static final int DAMAGE = 10;
  static final double FALL = 1.7;
  private static final double RETURN_SPEED = 11;

  /** As it is a tick later. A returned one heads for the target. */
  Shell next(double targetX, double targetY) {
    double part = Math.min(1, RETURN_SPEED / Math.max(1, Numbers.length(targetX - x, targetY - y)));
    return returnedBy.isPresent()
        ? new Shell(x + (targetX - x) * part, y + (targetY - y) * part, returnedBy)
        : new Shell(x, y + FALL, returnedBy);
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("returned_by", returnedBy.orElse(-1)).build();
  }

  static Shell restore(Snapshot saved, int players) {
    int player = saved.whole("returned_by", -1, players - 1);
    return new Shell(
        saved.position("x"),
        saved.position("y"),
        player < 0 ? OptionalInt.empty() : OptionalInt.of(player));
  }
}
