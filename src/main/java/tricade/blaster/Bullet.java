package tricade.blaster;

import tricade.blaster.stage.BulletKind;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** A shot in flight, the player's or an enemy's. */
public final class Bullet {

  final BulletKind kind;
  double dx;
  double dy;
  double x;
  double y;

  /** The damage that it has left to do. */
  int damage;

  /** Who fired it, if a player did. */
  int player;

  /** The angle is in degrees, 90 being straight up; the speed in world units a second. */
  static Bullet fired(BulletKind kind, double x, double y, double degrees, double speed) {
    return new Bullet(
        kind,
        x,
        y,
        StrictMath.cos(Math.toRadians(degrees)) * speed * Ticks.SECONDS,
        -StrictMath.sin(Math.toRadians(degrees)) * speed * Ticks.SECONDS);
  }

  private Bullet(BulletKind kind, double x, double y, double dx, double dy) {
    this.kind = kind;
    damage = kind.damage;
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
  }

  public BulletKind kind() {
    return kind;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** Clockwise from the right, as a part of a full turn. */
  public double heading() {
    return StrictMath.atan2(dy, dx) / (2 * Math.PI);
  }

  /** Bends its course a little towards a point, at the same speed. */
  void seek(double goalX, double goalY) {
    double speed = Numbers.length(dx, dy);
    double pull = 0.17 * speed / Math.max(1, Numbers.length(goalX - x, goalY - y));
    dx += (goalX - x) * pull;
    dy += (goalY - y) * pull;
    double scale = speed / Math.max(1e-9, Numbers.length(dx, dy));
    dx *= scale;
    dy *= scale;
  }

  /** Moves it, and says whether it has left the field. */
  boolean flyOut() {
    x += dx;
    y += dy;
    return x < -20 || x > World.WIDTH + 20 || y < 0 || y > World.HEIGHT + 20;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("kind", kind)
        .put("dx", dx)
        .put("dy", dy)
        .put("damage", damage)
        .put("player", player)
        .build();
  }

  static Bullet restore(Snapshot saved, int players) {
    Bullet bullet =
        new Bullet(
            saved.choice("kind", BulletKind.class),
            saved.position("x"),
            saved.position("y"),
            saved.position("dx"),
            saved.position("dy"));
    bullet.damage = saved.tuned("damage", 1, bullet.kind.damage);
    bullet.player = saved.whole("player", 0, players - 1);
    return bullet;
  }
}
