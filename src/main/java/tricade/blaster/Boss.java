package tricade.blaster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Gun;
import tricade.content.shooter.Attack;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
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

  /** A beam that burns, or is being signalled. */
  public record Beam(double x, boolean burning) {}

  /** A gun that can be shot off. */
  public final class Part {
    static final int RADIUS = 24;
    static final int POINTS = 500;

    private final BossDesign.Part mount;
    int strength;
    int hitAtAge = -100;

    private Part(BossDesign.Part mount) {
      this.mount = mount;
      strength = mount.strength();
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

  final transient BossDesign design;
  final List<Part> parts = new ArrayList<>();
  final int fullStrength;

  /** How far to either side of its centre a shot can hit something of it. */
  final int reach;

  Stance stance = Stance.ARRIVING;

  /** Null unless one is being signalled or made. */
  @Nullable Attack<AttackPattern> attack;

  /** Ticks in this stance. */
  int clock;

  /** Where the ship was when the signal began: the attack goes there, not after the ship. */
  double markX;

  double markY;
  private int attacksMade;
  private int phase;

  /** How far it is round its roaming figure, in radians. */
  private double turned;

  Boss(BossDesign design, Battle battle) {
    super(design, World.WIDTH / 2.0, -design.halfHeight());
    this.design = design;
    // Two ships have twice the fire, and half as much again to shoot down.
    fullStrength = design.strength() * (1 + battle.ships.size()) / 2;
    strength = fullStrength;
    if (battle.rules.bosses().haveParts()) {
      design.eachPart().forEach(mount -> parts.add(new Part(mount)));
    }
    reach =
        Math.max(
            design.halfWidth(),
            parts.stream().mapToInt(part -> Math.abs(part.mount.x())).max().orElse(0));
  }

  @Override
  void act(Battle battle) {
    clock++;
    head(0, 0);
    followHealth(battle);
    switch (stance) {
      case ARRIVING -> {
        headFor(x, design.homeY(), 2.2);
        advanceIf(y >= design.homeY() - 1, Stance.ROAMING);
      }
      case ROAMING -> roam(battle);
      case WINDING_UP -> advanceIf(clock >= WINDUP_TICKS, Stance.ATTACKING);
      case ATTACKING -> {
        BossAttack current = currentAttack().orElseThrow();
        current.strike(battle);
        if (clock >= current.attack().ticks()) {
          attack = null;
          advanceIf(true, Stance.ROAMING);
        }
      }
      case LEAVING -> head(0, -2.5);
    }
    design.guns().forEach(gun -> fireParts(gun, battle));
  }

  void headFor(double goalX, double goalY, double step) {
    double part = Math.min(1, step / Math.max(1e-9, Numbers.length(goalX - x, goalY - y)));
    head((goalX - x) * part, (goalY - y) * part);
  }

  public List<Beam> beams() {
    return currentAttack().map(BossAttack::beams).orElse(List.of());
  }

  /** Whether a lunge is being signalled or made. */
  public boolean lunges() {
    return currentAttack().filter(BossAttack::lunges).isPresent();
  }

  public BossDesign design() {
    return design;
  }

  public boolean isSetPiece() {
    return design.isSetPiece();
  }

  /** Whether shots at its body are wasted. */
  boolean armoured() {
    return isSetPiece() && !exposed();
  }

  boolean exposed() {
    return parts.stream().noneMatch(Part::whole);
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
    return y + design.body().look().muzzle;
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved
        .put("stance", stance)
        .putIfPresent("attack", attack, current -> new Value.Words(current.name()))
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
    // Release 2 saved an attack at all times.
    attack =
        stance == Stance.WINDING_UP || stance == Stance.ATTACKING
            ? design.fight().attack(saved.text("attack"))
            : null;
    clock = saved.tuned("clock", 0, Ticks.of(3600));
    markX = saved.position("mark_x");
    markY = saved.position("mark_y");
    attacksMade = saved.counter("attacks_made");
    phase = saved.whole("phase", 0, design.fight().phases().size() - 1);
    turned = saved.tuned("turned", Bounds.NOT_NEGATIVE);
    List<Snapshot> savedParts = saved.list("parts", part -> part);
    Snapshot.check(savedParts.size() == parts.size(), "parts");
    for (int i = 0; i < parts.size(); i++) {
      parts.get(i).strength = savedParts.get(i).count("strength");
      parts.get(i).hitAtAge = savedParts.get(i).whole("hit_at_age");
    }
  }

  private Optional<BossAttack> currentAttack() {
    return Optional.ofNullable(attack).map(current -> new BossAttack(this, current));
  }

  private void roam(Battle battle) {
    turned += 0.014 * battle.pace();
    double middle = World.WIDTH / 2.0;
    switch (design.roaming()) {
      case EIGHT ->
          headFor(
              middle + 360 * StrictMath.sin(turned),
              design.homeY() + 44 * StrictMath.sin(2 * turned),
              6);
      case FOLLOW ->
          headFor(
              Numbers.clamp(battle.nearestShip(x, y).x, 150, World.WIDTH - 150),
              design.homeY(),
              2.4 * battle.pace());
      case SWAY -> headFor(middle + 220 * StrictMath.sin(0.6 * turned), design.homeY(), 4);
      // A lunge that was cut short may have left it low.
      case STAY -> headFor(x, Math.abs(y - design.homeY()) > 1 ? design.homeY() : y, 4);
    }
    if (isSetPiece() && age > SET_PIECE_TICKS) {
      advanceIf(true, Stance.LEAVING);
    } else if (clock
        >= Ticks.of(
            (double) design.fight().phases().get(phase).rest()
                / Ticks.PER_SECOND
                / battle.pace())) {
      signal(battle);
    }
  }

  /** They take turns, and hold their fire while the boss itself attacks. */
  private void fireParts(Gun gun, Battle battle) {
    int reload = battle.reload(gun);
    for (int i = 0; i < parts.size() && stance == Stance.ROAMING; i++) {
      Part part = parts.get(i);
      if (part.whole() && (age + i * reload / parts.size()) % reload == 0) {
        new Launches(battle)
            .fire(gun.pattern(), Launches.Source.at(part.x(), part.y()), age / reload, age);
        battle.emit(BlasterEvent.ENEMY_FIRED.at(part.x(), part.y()));
      }
    }
  }

  private void followHealth(Battle battle) {
    int now = design.fight().phase(exposed(), health(), health());
    if (now > phase) {
      phase = now;
      attacksMade = 0;
      battle.emit(BlasterEvent.BOSS_ENRAGED.about(kind, x, y, phase + 1));
    }
  }

  private void signal(Battle battle) {
    attack = design.fight().attack(phase, attacksMade++);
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
