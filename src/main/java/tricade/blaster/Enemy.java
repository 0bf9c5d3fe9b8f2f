package tricade.blaster;

import java.util.List;
import tricade.core.Numbers;
import tricade.core.Snapshot;

/** Anything that can be shot. Each kind's own class says how it moves and attacks. */
public abstract sealed class Enemy permits Chaser, Darter, Mine, Gunship, Boss {
  /** Every kind, with its size, strength and worth. */
  public enum Kind {
    CHASER(18, 18, 1, 10, "Follows you; its touch stuns"),
    DARTER(15, 17, 1, 15, "Takes aim, then dashes"),
    MINE(17, 17, 2, 20, "Bursts into shards"),
    GUNSHIP(29, 22, 5, 40, "Holds its line and fires"),
    MATRIARCH(78, 54, 60, 500, "Spits venom, and lunges"),
    DREADNOUGHT(112, 54, 85, 1000, "Turrets, and a beam");

    public static final List<Kind> ALL = List.of(values());

    final int halfWidth;
    final int halfHeight;
    final int strength;
    final int points;
    private final String habit;

    Kind(int halfWidth, int halfHeight, int strength, int points, String habit) {
      this.halfWidth = halfWidth;
      this.halfHeight = halfHeight;
      this.strength = strength;
      this.points = points;
      this.habit = habit;
    }

    public String habit() {
      return habit;
    }

    public boolean isBoss() {
      return this == MATRIARCH || this == DREADNOUGHT;
    }

    Enemy create(double x, double y) {
      return switch (this) {
        case CHASER -> new Chaser(x, y);
        case DARTER -> new Darter(x, y);
        case MINE -> new Mine(x, y);
        case GUNSHIP -> new Gunship(x, y);
        case MATRIARCH -> new Matriarch();
        case DREADNOUGHT -> new Dreadnought();
      };
    }
  }

  final Kind kind;
  double x;
  double y;

  /** The last tick's movement. */
  double dx;

  double dy;
  int strength;
  int age;

  Enemy(Kind kind, double x, double y) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    strength = kind.strength;
  }

  /** Sets {@link #dx} and {@link #dy} for this tick, and attacks if it is time. */
  abstract void act(MissionRun run);

  /** Its last act, when it is shot down. */
  void die(MissionRun run) {}

  final void tick(MissionRun run) {
    age++;
    act(run);
    x += dx;
    y += dy;
  }

  final Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.at(x, y)
            .put("kind", kind)
            .put("dx", dx)
            .put("dy", dy)
            .put("strength", strength)
            .put("age", age);
    saveOwn(saved);
    return saved.build();
  }

  static Enemy restore(Snapshot saved) {
    Enemy enemy = saved.choice("kind", Kind.class).create(0, 0);
    enemy.x = saved.position("x");
    enemy.y = saved.position("y");
    enemy.dx = saved.position("dx");
    enemy.dy = saved.position("dy");
    enemy.strength = saved.whole("strength", 1, enemy.kind.strength);
    enemy.age = saved.count("age");
    enemy.restoreOwn(saved);
    return enemy;
  }

  /** Adds the fields of a subclass. */
  void saveOwn(Snapshot.Builder saved) {}

  void restoreOwn(Snapshot saved) {}

  /** How far a point is outside its oval; negative inside. */
  final double gapTo(double pointX, double pointY) {
    double across = pointX - x;
    double down = pointY - y;
    double inOvals = Numbers.length(across / kind.halfWidth, down / kind.halfHeight);
    return inOvals == 0 ? -kind.halfHeight : Numbers.length(across, down) * (1 - 1 / inOvals);
  }

  public final Kind kind() {
    return kind;
  }

  public final double x() {
    return x;
  }

  public final double y() {
    return y;
  }

  public final int age() {
    return age;
  }

  /** Clockwise from the right, as a part of a full turn. */
  public final double heading() {
    return StrictMath.atan2(dy, dx) / (2 * Math.PI);
  }

  /** From 1 when whole towards 0. */
  public final double health() {
    return (double) strength / kind.strength;
  }
}
