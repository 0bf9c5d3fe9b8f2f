package tricade.blaster;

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

  /** The angle is in degrees, 90 being straight up; the speed in pixels a second. */
  Bullet(Kind kind, double x, double y, double degrees, double speed) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    dx = StrictMath.cos(Math.toRadians(degrees)) * speed * Ticks.SECONDS;
    dy = -StrictMath.sin(Math.toRadians(degrees)) * speed * Ticks.SECONDS;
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
}
