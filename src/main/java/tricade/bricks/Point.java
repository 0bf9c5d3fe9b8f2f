package tricade.bricks;

import tricade.core.Numbers;
import tricade.core.Snapshot;

/** A place in world units. */
public record Point(double x, double y) {
  public double distanceTo(double otherX, double otherY) {
    return Numbers.length(x - otherX, y - otherY);
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).build();
  }

  public static Point restore(Snapshot saved) {
    return new Point(saved.position("x"), saved.position("y"));
  }
}
