package tricade.blaster;

import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.Shot;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** A shot in flight, the player's or an enemy's. */
public final class Bullet {

  private static final int CURVE_TICKS = Ticks.of(2);

  /** In world units a tick. None may come to a stop, or it would never leave. */
  private static final Bounds SPEED = new Bounds(1.2, 14);

  final BulletKind kind;
  double dx;
  double dy;
  double x;
  double y;

  /** The damage that it has left to do. */
  int damage;

  int player;

  boolean grazed;

  /** How many it breaks into when its fuse has run out. */
  int burst;

  int fuse;

  /** What its speed gains in a tick, and the radians that it turns by in one, for so many more. */
  private double accel;

  private double curve;
  private int curveTicks;

  /** The pace is a factor on all that it does. */
  static Bullet fired(Shot shot, double x, double y, double degrees, double pace) {
    Bullet bullet = fired(shot.kind(), x, y, degrees, shot.speed() * pace);
    bullet.accel = shot.accel() * pace * pace * Ticks.SECONDS * Ticks.SECONDS;
    bullet.curve = Math.toRadians(shot.curve()) * pace * Ticks.SECONDS;
    bullet.curveTicks = shot.curve() == 0 ? 0 : (int) (CURVE_TICKS / pace);
    bullet.burst = shot.burst();
    bullet.fuse = shot.burst() == 0 ? 0 : Math.max(1, (int) (shot.fuse() / pace));
    return bullet;
  }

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

  /** Who fired it, if a player did. */
  public int player() {
    return player;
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
  void seek(double goalX, double goalY, double homing) {
    double speed = Numbers.length(dx, dy);
    double pull = homing * speed / Math.max(1, Numbers.length(goalX - x, goalY - y));
    dx += (goalX - x) * pull;
    dy += (goalY - y) * pull;
    double scale = speed / Math.max(1e-9, Numbers.length(dx, dy));
    dx *= scale;
    dy *= scale;
  }

  /** Turns it and changes its speed, if it is of such a kind. */
  void steer() {
    if (curveTicks > 0) {
      curveTicks--;
      double cos = StrictMath.cos(curve);
      double sin = StrictMath.sin(curve);
      double across = dx * cos + dy * sin;
      dy = dy * cos - dx * sin;
      dx = across;
    }
    if (accel != 0) {
      double speed = Math.max(1e-9, Numbers.length(dx, dy));
      double scale = SPEED.clamp(speed + accel) / speed;
      dx *= scale;
      dy *= scale;
    }
  }

  /** Moves it, and says whether it has left the field. */
  boolean flyOut() {
    x += dx;
    y += dy;
    return x < -20 || x > World.WIDTH + 20 || y < 0 || y > World.HEIGHT + 20;
  }

  Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.at(x, y)
            .put("kind", kind)
            .put("dx", dx)
            .put("dy", dy)
            .put("damage", damage)
            .put("player", player);
    if (grazed) {
      saved.put("grazed", true);
    }
    if (accel != 0 || curve != 0 || burst > 0) {
      saved
          .put("accel", accel)
          .put("curve", curve)
          .put("curve_ticks", curveTicks)
          .put("burst", burst)
          .put("fuse", fuse);
    }
    return saved.build();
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
    bullet.grazed = saved.has("grazed") && saved.flag("grazed");
    if (saved.has("accel")) {
      bullet.accel = saved.position("accel");
      bullet.curve = saved.position("curve");
      bullet.curveTicks = saved.count("curve_ticks");
      bullet.burst = saved.tuned("burst", 0, 100);
      bullet.fuse = saved.count("fuse");
    }
    return bullet;
  }
}
