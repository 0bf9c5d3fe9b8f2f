package tricade.blaster;

import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** A shot in flight, the player's or an enemy's. */
public final class Bullet {
  /** Each kind has its own sprite and size. */
  public enum Kind {
    SHOT(9),
    ORB(6),
    PLASMA(11),
    SHARD(6);

    final int radius;

    Kind(int radius) {
      this.radius = radius;
    }
  }

  final Kind kind;
  final double dx;
  final double dy;
  double x;
  double y;

  /** The angle is in degrees, 90 being straight up; the speed in world units a second. */
  static Bullet fired(Kind kind, double x, double y, double degrees, double speed) {
    return new Bullet(
        kind,
        x,
        y,
        StrictMath.cos(Math.toRadians(degrees)) * speed * Ticks.SECONDS,
        -StrictMath.sin(Math.toRadians(degrees)) * speed * Ticks.SECONDS);
  }

  private Bullet(Kind kind, double x, double y, double dx, double dy) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
  }

  public Kind kind() {
    return kind;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** Moves it, and says whether it has left the field. */
  boolean flyOut() {
    x += dx;
    y += dy;
    return x < -20 || x > World.WIDTH + 20 || y < 0 || y > World.HEIGHT + 20;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("kind", kind).put("dx", dx).put("dy", dy).build();
  }

  static Bullet restore(Snapshot saved) {
    return new Bullet(
        saved.choice("kind", Kind.class),
        saved.position("x"),
        saved.position("y"),
        saved.position("dx"),
        saved.position("dy"));
  }
}
