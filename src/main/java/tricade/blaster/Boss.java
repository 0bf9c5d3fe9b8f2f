package tricade.blaster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** A boss roams, signals, attacks, and roams again. Once it is hurt enough, its attacks change. */
public final class Boss extends Enemy {
  public static final int WINDUP_TICKS = Ticks.of(0.8);
  private static final int SET_PIECE_TICKS = Ticks.of(26);

  /** What it is doing. */
  public enum Stance {
    ARRIVING,
    ROAMING,
    WINDING_UP,
    ATTACKING,
    LEAVING
  }

  /** A gun that can be shot off. */
  public final class Part {
    static final int RADIUS = 24;
    static final int POINTS = 500;

    private final BossPlan.Mount mount;
    int strength;
    int hitAtAge = -100;

    private Part(BossPlan.Mount mount, int strength) {
      this.mount = mount;
      this.strength = strength;
    }

    public double x() {
      return x + mount.x();
    }

    public double y() {
      return y + mount.y();
    }

    public boolean whole() {
      return strength > 0;
    }

    public int sinceHit() {
      return age - hitAtAge;
    }
  }

  final BossPlan plan;
  final List<Part> parts = new ArrayList<>();
  final int fullStrength;
  Stance stance = Stance.ARRIVING;
  Attack attack = Attack.FAN;

  /** Ticks in this stance. */
  int clock;

  /** Where the ship was when the signal began: the attack goes there, not after the ship. */
  double markX;

  double markY;
  private int attacksMade;
  private int phase;

  /** How far it is round its roaming figure, in radians. */
  private double turned;

  Boss(EnemyKind kind, Battle battle) {
    super(kind, World.WIDTH / 2.0, -kind.halfHeight);
    plan = BossPlan.of(kind);
    boolean armed = battle.mode.armed();
    // Two ships have twice the fire, and half as much again to shoot down.
    fullStrength =
        (armed ? Math.max(kind.strength, plan.armedStrength()) : kind.strength)
            * (1 + battle.ships.size())
            / 2;
    strength = fullStrength;
    if (armed) {
      plan.mounts().forEach(mount -> parts.add(new Part(mount, isSetPiece() ? 36 : 60)));
    }
  }

  @Override
  void act(Battle battle) {
    clock++;
    head(0, 0);
    followHealth(battle);
    switch (stance) {
      case ARRIVING -> {
        headFor(x, plan.homeY(), 2.2);
        advanceIf(y >= plan.homeY() - 1, Stance.ROAMING);
      }
      case ROAMING -> roam(battle);
      case WINDING_UP -> advanceIf(clock >= WINDUP_TICKS, Stance.ATTACKING);
      case ATTACKING -> {
        attack.strike(this, battle);
        advanceIf(clock >= attack.ticks, Stance.ROAMING);
      }
      case LEAVING -> head(0, -2.5);
    }
    fireParts(battle);
  }

  void headFor(double goalX, double goalY, double step) {
    double part = Math.min(1, step / Math.max(1e-9, Numbers.length(goalX - x, goalY - y)));
    head((goalX - x) * part, (goalY - y) * part);
  }

  /** Whether that attack is being signalled or made. */
  public boolean threatens(Attack which) {
    return attack == which && (stance == Stance.WINDING_UP || stance == Stance.ATTACKING);
  }

  public boolean isSetPiece() {
    return kind.isSetPiece();
  }

  /** Whether shots at its body are wasted. */
  boolean armoured() {
    return isSetPiece() && parts.stream().anyMatch(Part::whole);
  }

  /** From 1 when whole towards 0. */
  public double health() {
    return (double) strength / fullStrength;
  }

  public List<Part> parts() {
    return Collections.unmodifiableList(parts);
  }

  public Stance stance() {
    return stance;
  }

  public int clock() {
    return clock;
  }

  public double markX() {
    return markX;
  }

  public double markY() {
    return markY;
  }

  public double muzzleY() {
    return y + plan.muzzle();
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved
        .put("stance", stance)
        .put("attack", attack)
        .put("clock", clock)
        .put("mark_x", markX)
        .put("mark_y", markY)
        .put("attacks_made", attacksMade)
        .put("phase", phase)
        .put("turned", turned)
        .putAll(
            "parts",
            parts,
            part ->
                Snapshot.builder()
                    .put("strength", part.strength)
                    .put("hit_at_age", part.hitAtAge)
                    .build());
  }

  @Override
  void restoreOwn(Snapshot saved) {
    stance = saved.choice("stance", Stance.class);
    attack = saved.choice("attack", Attack.class);
    clock = saved.whole("clock", 0, Ticks.of(3600));
    markX = saved.position("mark_x");
    markY = saved.position("mark_y");
    attacksMade = saved.whole("attacks_made", 0, Integer.MAX_VALUE / 2);
    phase = saved.whole("phase", 0, plan.phases().size() - 1);
    turned = saved.number("turned", Bounds.NOT_NEGATIVE);
    List<Snapshot> savedParts = saved.list("parts", part -> part);
    Snapshot.check(savedParts.size() == parts.size(), "parts");
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).strength = savedParts.get(i).count("strength");
      parts.get(i).hitAtAge = savedParts.get(i).whole("hit_at_age");
    }
  }

  private void roam(Battle battle) {
    turned += 0.014 * battle.pace();
    double middle = World.WIDTH / 2.0;
    switch (plan.roaming()) {
      case FIGURE_OF_EIGHT ->
          headFor(
              middle + 360 * StrictMath.sin(turned),
              plan.homeY() + 44 * StrictMath.sin(2 * turned),
              6);
      case ABOVE_THE_SHIP ->
          headFor(
              Numbers.clamp(battle.nearestShip(x, y).x, 150, World.WIDTH - 150),
              plan.homeY(),
              2.4 * battle.pace());
      case SWAYING -> headFor(middle + 220 * StrictMath.sin(0.6 * turned), plan.homeY(), 4);
      case ON_THE_SPOT -> {}
    }
    if (isSetPiece() && age > SET_PIECE_TICKS) {
      advanceIf(true, Stance.LEAVING);
    } else if (clock >= Ticks.of((isSetPiece() ? 2.6 : 1.7 - 0.3 * phase) / battle.pace())) {
      signal(battle);
    }
  }

  /** They take turns, and hold their fire while the boss itself attacks. */
  private void fireParts(Battle battle) {
    int reload = battle.reload(plan.partGun());
    for (int i = 0; i < parts.size() && stance == Stance.ROAMING; i++) {
      Part part = parts.get(i);
      if (part.whole() && (age + i * reload / parts.size()) % reload == 0) {
        plan.partGun().use(battle, part.x(), part.y(), age);
        battle.emit(BlasterEvent.ENEMY_FIRED.at(part.x(), part.y()));
      }
    }
  }

  private void followHealth(Battle battle) {
    int now = (int) ((1 - health()) * plan.phases().size());
    if (now > phase) {
      phase = now;
      attacksMade = 0;
      battle.emit(BlasterEvent.BOSS_ENRAGED.at(x, y, phase + 1, kind));
    }
  }

  private void signal(Battle battle) {
    List<Attack> attacks = plan.phases().get(phase);
    attack = attacks.get(attacksMade++ % attacks.size());
    Ship ship = battle.nearestShip(x, y);
    markX = ship.x;
    markY = ship.y;
    advanceIf(true, Stance.WINDING_UP);
    battle.emit(BlasterEvent.BOSS_WINDUP.at(x, y));
  }

  private void advanceIf(boolean due, Stance next) {
    if (due) {
      stance = next;
      clock = 0;
    }
  }
}
