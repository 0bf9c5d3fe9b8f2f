package tricade.invaders.onslaught;

import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.Playfield;
import tricade.invaders.waves.ShotKind;

/** A shot in flight, a fighter's or an alien's. */
public final class Bolt {
  public static final double SPEED = 15;
  static final int RADIUS = 6;
  private static final int FLAME_TICKS = Ticks.of(0.45);

  final Weapon weapon;
  final int player;
  final double dx;
  final double dy;
  double x;
  double y;
  ShotKind kind = ShotKind.EMBER;

  private int age;

  /** The ticks for which a flame has burnt on the ships' row. */
  private int burnt;

  Bolt(Weapon weapon, int player, double x, double y, double dx, double dy) {
    this.weapon = weapon;
    this.player = player;
    this.x = x;
    this.y = y;
    this.dx = dx;
    this.dy = dy;
  }

  /** Moves it, and says whether it has left the field. */
  boolean flyOut(double wind) {
    age += kind == ShotKind.EMBER ? 0 : 1;
    boolean landed = kind == ShotKind.FLAME && y >= Playfield.PLAYER_Y;
    if (landed && ++burnt > FLAME_TICKS) {
      return true;
    }
    x += dx * pace() + wind + (kind == ShotKind.THORN ? 1.3 * StrictMath.cos(age * 0.08) : 0);
    y += dy * pace();
    return y < -40 || y > World.HEIGHT + 60 || x < 0 || x > World.WIDTH;
  }

  /** The factor on its speed just now. */
  double pace() {
    return switch (kind) {
      case EMBER, THORN -> 1;
      case ICICLE -> Math.min(1.35, 0.4 + age / 70.0);
      case FLAME -> y >= Playfield.PLAYER_Y ? 0 : 1;
      case PULSE -> age % 50 < 36 ? 1.25 : 0.3;
    };
  }

  public ShotKind kind() {
    return kind;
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
        .put("kind", kind)
        .put("age", age)
        .put("burnt", burnt)
        .build();
  }

  static Bolt restore(Snapshot saved, int players) {
    Bolt bolt =
        new Bolt(
            saved.choice("weapon", Weapon.class),
            saved.whole("player", 0, players - 1),
            saved.position("x"),
            saved.position("y"),
            saved.position("dx"),
            saved.position("dy"));
    if (saved.has("kind")) {
      bolt.kind = saved.choice("kind", ShotKind.class);
      bolt.age = saved.counter("age");
      bolt.burnt = saved.counter("burnt");
    }
    return bolt;
  }
}
