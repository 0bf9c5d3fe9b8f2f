package tricade.bricks;

import tricade.level.Capsule;

/** A falling capsule. */
public final class Drop {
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
}
