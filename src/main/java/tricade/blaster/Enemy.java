package tricade.blaster;

import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Course;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Movement;
import tricade.blaster.stage.Power;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;

/** Anything that can be shot. Its {@link EnemyType} says how it moves and attacks. */
public sealed class Enemy permits Boss {
  static final int NO_FORMATION = -1;

  /**
   * Nothing fires from behind the top bar, from the bottom of the screen, or from close to a ship.
   */
  private static final Bounds FIRING_ROWS = new Bounds(64, 520);

  private static final int POINT_BLANK = 150;
  private static final int SHIELD_DOWN_TICKS = Ticks.of(1);
  private static final int LONG_UNHIT = 30;

  final EnemyType kind;
  double x;
  double y;

  /** The last tick's movement. */
  double dx;

  double dy;
  int strength;
  int age;
  int sinceHit = LONG_UNHIT;

  /** Ticks between its shots; zero if it has no gun. */
  int reload;

  /** Ticks until it enters. */
  int delay;

  /** Where a sniper's shot will go, in degrees. */
  double aim;

  int formation = NO_FORMATION;

  /** Whether a boss has sent it. Such a one pays nothing, or a fight could be farmed. */
  boolean minion;

  /** The ticks for which a ship could have lined up a shot at it. */
  int ticksInReach;

  @Nullable Course course;
  @Nullable Power cargo;

  Enemy(EnemyType kind, double x, double y) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    strength = kind.strength();
  }

  /** A boss enters from the top, wherever it is asked to. */
  static Enemy of(EnemyType type, double x, double y, Battle battle) {
    return type instanceof BossDesign design ? new Boss(design, battle) : new Enemy(type, x, y);
  }

  final void tick(Battle battle) {
    age++;
    sinceHit = Math.min(LONG_UNHIT, sinceHit + 1);
    ticksInReach +=
        onScreen() && y < Ship.DOWN.max() - 60 && battle.surroundings.way().contains(x) ? 1 : 0;
    act(battle);
    x += dx;
    y += dy;
  }

  /** Sets {@link #dx} and {@link #dy} for this tick, and attacks if it is time. */
  void act(Battle battle) {
    Steering.steer(this, battle);
    if (ticksToFire() == 0
        && FIRING_ROWS.contains(y)
        && onScreen()
        && battle.nearestShip(x, y).distanceTo(x, y) > POINT_BLANK) {
      kind.gun()
          .ifPresent(
              gun -> new Launches(battle).fire(gun.pattern(), Launches.Source.at(x, y), 0, age));
      battle.emit(BlasterEvent.ENEMY_FIRED.at(x, y));
    }
  }

  final void head(double newDx, double newDy) {
    dx = newDx;
    dy = newDy;
  }

  /** The first shot comes half way through the first reload. Negative if it has no gun. */
  public final int ticksToFire() {
    return reload == 0 ? -1 : Math.floorMod(reload / 2 - age, reload);
  }

  public final boolean shielded() {
    return kind == EnemyKind.GUARD
        && ticksToFire() < reload - SHIELD_DOWN_TICKS
        && ticksToFire() > 10;
  }

  /** Shots pass over it. */
  public final boolean submerged() {
    return kind == EnemyKind.DIVER
        && ticksToFire() < reload - SHIELD_DOWN_TICKS
        && ticksToFire() > 50;
  }

  int halfWidth() {
    return kind.halfWidth();
  }

  int halfHeight() {
    return kind.halfHeight();
  }

  /** The line that a sniper is about to fire along, in degrees. */
  public final OptionalDouble sightLine() {
    return kind.movement() == Movement.SNIPE
            && age < 3 * Steering.SNIPE_TICKS
            && age % Steering.SNIPE_TICKS >= Steering.SNIPE_TICKS - Steering.SNIPE_AIM_TICKS
        ? OptionalDouble.of(aim)
        : OptionalDouble.empty();
  }

  final boolean onScreen() {
    return x > 0 && x < World.WIDTH && y + halfHeight() > 54 && y < World.HEIGHT;
  }

  /** Whether it has left for good. A course may lead out of the picture and back. */
  final boolean gone() {
    return (course == null || course.endsBy(age))
        && (Math.abs(x - World.WIDTH / 2.0) > World.WIDTH / 2.0 + 40
            || (dy < 0 && y < -20 - halfHeight())
            || y > World.HEIGHT + 40);
  }

  /** How far a point is outside its oval; negative inside. */
  final double gapTo(double pointX, double pointY) {
    double across = pointX - x;
    double down = pointY - y;
    double inOvals = Numbers.length(across / halfWidth(), down / halfHeight());
    return inOvals == 0 ? -halfHeight() : Numbers.length(across, down) * (1 - 1 / inOvals);
  }

  final Snapshot snapshot() {
    Snapshot.Builder saved =
        Snapshot.at(x, y)
            .put("kind", kind.id())
            .put("dx", dx)
            .put("dy", dy)
            .put("strength", strength)
            .put("age", age)
            .put("since_hit", sinceHit)
            .put("delay", delay)
            .put("reload", reload)
            .put("aim", aim)
            .put("formation", formation)
            .put("minion", minion)
            .put("ticks_in_reach", ticksInReach)
            .putIfPresent("course", course, Course::snapshot)
            .putIfPresent("cargo", cargo, power -> new Value.Words(power.name()));
    saveOwn(saved);
    return saved.build();
  }

  static Enemy restore(Snapshot saved, Battle battle) {
    Enemy enemy = of(EnemyType.named(saved.text("kind"), battle.definitions), 0, 0, battle);
    enemy.x = saved.number("x", Course.FAR);
    enemy.y = saved.number("y", Course.FAR);
    enemy.dx = saved.number("dx", Course.FAR);
    enemy.dy = saved.number("dy", Course.FAR);
    // A later release may have made the kind weaker.
    enemy.strength = Math.min(enemy.strength, saved.whole("strength", 1, Integer.MAX_VALUE));
    enemy.age = saved.counter("age");
    enemy.sinceHit = saved.tuned("since_hit", 0, LONG_UNHIT);
    enemy.delay = saved.count("delay");
    enemy.reload = saved.count("reload");
    enemy.aim = saved.position("aim");
    enemy.formation = saved.whole("formation");
    enemy.course = saved.has("course") ? Course.restore(saved.part("course"), battle.curves) : null;
    enemy.cargo = saved.has("cargo") ? saved.choice("cargo", Power.class) : null;
    enemy.minion = saved.has("minion") && saved.flag("minion");
    enemy.ticksInReach = saved.has("ticks_in_reach") ? saved.counter("ticks_in_reach") : 0;
    enemy.restoreOwn(saved);
    return enemy;
  }

  /** Adds the fields of a subclass. */
  void saveOwn(Snapshot.Builder saved) {}

  void restoreOwn(Snapshot saved) {}

  public final EnemyType kind() {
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

  public final int sinceHit() {
    return sinceHit;
  }

  /** Clockwise from the right, as a part of a full turn. */
  public final double heading() {
    return StrictMath.atan2(dy, dx) / (2 * Math.PI);
  }
}
