package tricade.invaders.onslaught;

import tricade.core.Snapshot;
import tricade.core.World;

/** A shot in flight, a fighter's or an alien's. */
public final class Bolt {
  static final double SPEED = 15;
  static final int RADIUS = 6;

  final Weapon weapon;
  final int player;
  final double dx;
  final double dy;
  double x;
  double y;

  Bolt(Weapon weapon, int player, double x, double y, double dx, double dy) {
    this.weapon = weapon;
    this.player = player;
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
  }

  /** Moves it, and says whether it has left the field. */
  boolean flyOut() {
    x += dx;
    y += dy;
    return y < -40 || y > World.HEIGHT + 60 || x < 0 || x > World.WIDTH;
  }

  public Weapon weapon() {
    return weapon;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** In radians from straight down the field, positive towards the right. */
  public double slant() {
    return StrictMath.atan2(dx, dy);
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("weapon", weapon)
        .put("player", player)
        .put("dx", dx)
        .put("dy", dy)
        .build();
  }

  static Bolt restore(Snapshot saved, int players) {
    return new Bolt(
        saved.choice("weapon", Weapon.class),
        saved.whole("player", 0, players - 1),
        saved.position("x"),
        saved.position("y"),
        saved.position("dx"),
        saved.position("dy"));
  }
}
