package tricade.bricks;

import tricade.bricks.level.Capsule;
import tricade.core.Snapshot;

/** A falling capsule. */
public final class Drop {
  static final int HALF_WIDTH = 20;
  public static final int HALF_HEIGHT = 9;

  final Capsule capsule;
  double x;
  double y;

  Drop(Capsule capsule, double x, double y) {
    this.capsule = capsule;
    this.x = x;
    this.y = y;
  }

  public Capsule capsule() {
    return capsule;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("capsule", capsule).build();
  }

  static Drop restore(Snapshot saved) {
    return new Drop(
        saved.choice("capsule", Capsule.class), saved.position("x"), saved.position("y"));
  }
}
