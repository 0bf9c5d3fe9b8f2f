package tricade.blaster;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.Gun;
import tricade.content.shooter.Attack;
import tricade.content.shooter.Phased;
import tricade.core.Bounds;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;

/** A boss roams, signals, attacks, and roams again. Once it is hurt enough, its attacks change. */
public final class Boss extends Enemy {
  public static final int WINDUP_TICKS = Ticks.of(0.8);
  public static final int CHANGE_TICKS = Ticks.of(1.4);
  private static final int SET_PIECE_TICKS = Ticks.of(26);

  /** Where the stage waits for a set piece, that stays longer. */
  private static final int SET_PIECE_TICKS_OF_A_DUEL = Ticks.of(45);

  /** What it is doing. */
  public enum Stance {
    ARRIVING,
    ROAMING,
    WINDING_UP,
    ATTACKING,
    /** Between two phases, when it cannot be hurt. */
    CHANGING,
    LEAVING
  }

  /** Fire below that row, which burns or is being signalled. */
  public record Floor(int top, boolean burning) {}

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

    public boolean shields() {
      return mount.shields() && whole();
    }

    public int sinceHit() {
      return age - hitAtAge;
    }
  }

  final transient BossDesign design;
  final List<Part> parts = new ArrayList<>();
  final int fullStrength;
  final Difficulty difficulty;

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
    difficulty = battle.difficulty;
    // Two ships have twice the fire, and half as much again to shoot down.
    fullStrength = design.strength() * (1 + battle.ships.size()) / 2;
    strength = fullStrength;
    if (battle.rules.bosses().haveParts()) {
      design.eachPart().forEach(mount -> parts.add(new Part(mount)));
    }
    reach =
        Math.max(
            design.looks().stream().mapToInt(look -> look.value().halfWidth).max().orElseThrow(),
            parts.stream().mapToInt(part -> Math.abs(part.mount.x())).max().orElse(0));
  }

  @Override
  void act(Battle battle) {
    clock++;
    head(0, 0);
    followHealth(battle);
    switch (stance) {
      case ARRIVING -> {
        headFor(x, move().homeY(), 2.2);
        advanceIf(y >= move().homeY() - 1, Stance.ROAMING);
      }
      case ROAMING -> roam(battle);
      case WINDING_UP -> advanceIf(clock >= WINDUP_TICKS, Stance.ATTACKING);
      case ATTACKING -> {
        BossAttack current = currentAttack().orElseThrow();
        current.strike(battle);
        if (clock >= current.attack().ticks()) {
          attack = null;
          takeStance(Stance.ROAMING);
        }
      }
      case CHANGING -> {
        headFor(x, move().homeY(), 4);
        advanceIf(clock >= CHANGE_TICKS, Stance.ROAMING);
      }
      case LEAVING -> head(0, -2.5);
    }
    design.guns().stream()
        .filter(gun -> gun.on().has(difficulty))
        .forEach(gun -> fireParts(gun, battle));
  }

  void headFor(double goalX, double goalY, double step) {
    double part = Math.min(1, step / Math.max(1e-9, Numbers.length(goalX - x, goalY - y)));
    head((goalX - x) * part, (goalY - y) * part);
  }

  /** For a rehearsal: at home, in that phase. */
  void skipTo(int later) {
    phase = later;
    y = stance == Stance.ARRIVING ? move().homeY() : y;
    if (design.fight().phases().get(later).exposed()) {
      parts.forEach(part -> part.strength = 0);
    }
  }

  public List<Beam> beams() {
    return currentAttack().map(BossAttack::beams).orElse(List.of());
  }

  public Optional<Floor> floor() {
    return currentAttack().flatMap(BossAttack::floor);
  }

  public List<AttackPattern.Edge> threatenedEdges() {
    return currentAttack().map(BossAttack::threatenedEdges).orElse(List.of());
  }

  /** That of the attack that is being signalled or made. */
  public Optional<String> attackName() {
    return Optional.ofNullable(attack).map(Attack::name);
  }

  /** From 0. */
  public int phase() {
    return phase;
  }

  public BossLook look() {
    return Phased.in(design.looks(), phase).value();
  }

  /**
   * What a kill would pay now: as much again as its points at first, and nothing from its par on.
   */
  public int quickBonus() {
    return (int)
        ((long) design.points()
            * Math.max(0, design.body().par() - age)
            / design.body().par()
            / 10
            * 10);
  }

  BossDesign.Move move() {
    return Phased.in(design.moves(), phase).value();
  }

  /** The part to shoot at first, if one is left. */
  Optional<Part> nextTarget() {
    return parts().stream().filter(Part::whole).min(Comparator.comparing(part -> !part.shields()));
  }

  @Override
  int halfWidth() {
    return look().halfWidth;
  }

  @Override
  int halfHeight() {
    return look().halfHeight;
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
  public boolean armoured() {
    return stance == Stance.CHANGING
        || (isSetPiece() ? !exposed() : parts().stream().anyMatch(Part::shields));
  }

  boolean exposed() {
    return parts().stream().noneMatch(Part::whole);
  }

  /** From 1 when whole towards 0. */
  public double health() {
    return (double) strength / fullStrength;
  }

  /** Those of this phase, whole or not. */
  public List<Part> parts() {
    return parts.stream().filter(part -> design.shows(part.mount, phase)).toList();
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

  double muzzleY() {
    return y + look().muzzle;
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
    switch (move().roaming()) {
      case EIGHT ->
          headFor(
              middle + Math.min(360, World.WIDTH / 2 - halfWidth()) * StrictMath.sin(turned),
              move().homeY() + 44 * StrictMath.sin(2 * turned),
              6);
      case FOLLOW ->
          headFor(
              Numbers.clamp(battle.nearestShip(x, y).x, 150, World.WIDTH - 150),
              move().homeY(),
              2.4 * battle.pace());
      case SWAY ->
          headFor(
              middle + Math.min(220, World.WIDTH / 2 - halfWidth()) * StrictMath.sin(0.6 * turned),
              move().homeY(),
              4);
      // A lunge that was cut short may have left it low.
      case STAY -> headFor(x, Math.abs(y - move().homeY()) > 1 ? move().homeY() : y, 4);
    }
    if (isSetPiece()
        && age > (battle.rules.bosses().duels() ? SET_PIECE_TICKS_OF_A_DUEL : SET_PIECE_TICKS)) {
      takeStance(Stance.LEAVING);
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
    List<Part> shown = parts();
    for (int i = 0; i < shown.size() && stance == Stance.ROAMING; i++) {
      Part part = shown.get(i);
      if (part.whole() && (age + i * reload / shown.size()) % reload == 0) {
        new Launches(battle)
            .fire(gun.pattern(), Launches.Source.of(this).ofPart(part), age / reload, age);
        battle.emit(BlasterEvent.ENEMY_FIRED.at(part.x(), part.y()));
      }
    }
  }

  private void followHealth(Battle battle) {
    int now = design.fight().phase(exposed(), health(), health());
    if (now > phase) {
      String before = Ids.of(look());
      phase = now;
      attacksMade = 0;
      if (battle.rules.bosses().duels() && stance != Stance.LEAVING) {
        attack = null;
        battle.bullets.clear();
        takeStance(Stance.CHANGING);
      }
      battle.emit(new Event(BlasterEvent.BOSS_ENRAGED, x, y, phase + 1, before));
    }
  }

  private void signal(Battle battle) {
    attack = design.fight().attack(phase, attacksMade++, difficulty);
    Ship ship = battle.nearestShip(x, y);
    markX = ship.x;
    markY = ship.y;
    takeStance(Stance.WINDING_UP);
    battle.emit(BlasterEvent.BOSS_WINDUP.at(x, y));
  }

  private void advanceIf(boolean due, Stance next) {
    if (due) {
      takeStance(next);
    }
  }

  private void takeStance(Stance next) {
    stance = next;
    clock = 0;
  }
}
