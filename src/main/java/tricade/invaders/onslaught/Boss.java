package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.content.shooter.Attack;
import tricade.content.shooter.Fight;
import tricade.core.Difficulty;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.waves.AttackPattern;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.BossLook;

/**
 * A boss: a core and its pieces, which roam, signal and attack. {@link BossBody} says where they
 * are.
 */
public final class Boss {
  /** World units to one unit of its models. */
  public static final int SCALE = 330;

  public static final int ARRIVAL_TICKS = Ticks.of(2.6);
  public static final int SIGNAL_TICKS = Ticks.of(0.95);
  public static final int Y = 130;

  /** The row at which bolts meet it. */
  public static final int FRONT = 240;

  static final int PIECE_REACH = 62;
  static final int CORE_REACH = 76;
  private static final int TICKS_A_SHELL = Ticks.of(2.8);

  /** What it is doing. */
  public enum Stance {
    ARRIVING,
    ROAMING,
    SIGNALLING,
    ATTACKING
  }

  /** A beam that burns, or is being signalled. */
  public record Beam(double x, boolean burning) {}

  final transient BossDesign design;

  /** The hits left in each piece. */
  final List<Integer> pieces = new ArrayList<>();

  final List<Shell> shells = new ArrayList<>();
  final transient Difficulty difficulty;
  int age;
  int core;
  double x = World.WIDTH / 2.0;
  double dx;
  Stance stance = Stance.ARRIVING;
  int clock;
  private final int fullStrength;
  private final int players;
  private int attacksMade;
  private int roamed;

  /** The phase whose beginning it has last marked. */
  private int phaseBegun;

  /** Where the fighter was when the signal began. */
  double mark;

  /** Null unless one is being signalled or made. */
  private @Nullable Attack<AttackPattern> attack;

  Boss(BossDesign design, int players, Difficulty difficulty) {
    this.design = design;
    this.difficulty = difficulty;
    this.players = players;
    design.pieces().forEach(hits -> pieces.add(forTeam(hits)));
    core = forTeam(design.body().strength());
    fullStrength = strength();
  }

  void tick(Field field) {
    clock++;
    age++;
    dx = 0;
    if (field.rules.growth() && phase() > phaseBegun) {
      beginPhase(field);
    }
    if (look().plan == BossLook.Plan.MIRRORS
        && !exposed()
        && stance != Stance.ARRIVING
        && age % TICKS_A_SHELL == 0) {
      // Outside the mirrors, or between them, so that a ship can shoot it without being hit.
      shells.add(
          new Shell(
              Fighter.ACROSS.clamp(x + (age / TICKS_A_SHELL * 3 % 4 - 1.5) * 220),
              FRONT,
              OptionalInt.empty()));
    }
    switch (stance) {
      case ARRIVING -> advanceIf(clock >= ARRIVAL_TICKS, Stance.ROAMING);
      case ROAMING -> roam(field);
      case SIGNALLING -> advanceIf(clock >= SIGNAL_TICKS, Stance.ATTACKING);
      case ATTACKING -> {
        BossAttack current = currentAttack().orElseThrow();
        current.strike(field);
        if (clock >= current.attack().ticks()) {
          attacksMade++;
          attack = null;
          takeStance(Stance.ROAMING);
        }
      }
    }
  }

  /** For a rehearsal: at home, in that phase. */
  void skipTo(int later) {
    phaseBegun = later;
    advanceIf(stance == Stance.ARRIVING, Stance.ROAMING);
    if (design.fight().phases().get(later).exposed()) {
      Collections.fill(pieces, 0);
    }
  }

  public List<Beam> beams() {
    return currentAttack().map(BossAttack::beams).orElse(List.of());
  }

  public BossBody body() {
    return new BossBody(this);
  }

  public List<Shell> shells() {
    return Collections.unmodifiableList(shells);
  }

  /** From 0. */
  public int phase() {
    return Math.max(
        phaseBegun,
        design
            .fight()
            .phase(
                exposed(),
                healthBeforeExposed(),
                (double) core / forTeam(design.body().strength())));
  }

  /** An armoured core stays whole, so the phases that end when it is exposed share the pieces. */
  private double healthBeforeExposed() {
    int fullCore = forTeam(design.body().strength());
    return look().plan == BossLook.Plan.RING
            || fullStrength == fullCore
            || design.fight().phases().stream().noneMatch(Fight.Phase::exposed)
        ? health()
        : (double) (strength() - core) / (fullStrength - fullCore);
  }

  /** That of the attack that is being signalled or made. */
  public Optional<String> attackName() {
    return Optional.ofNullable(attack).map(Attack::name);
  }

  /** The field clears, and a ring of shields grows back. */
  private void beginPhase(Field field) {
    phaseBegun = phase();
    attacksMade = 0;
    attack = null;
    field.enemyShots.clear();
    takeStance(Stance.ROAMING);
    for (int piece = 0; piece < pieces.size() && look().plan == BossLook.Plan.RING; piece++) {
      pieces.set(piece, forTeam(design.pieces().get(piece)));
    }
    field.emit(
        InvadersEvent.BOSS_ENRAGED.at(
            body().core().x(), body().core().y(), phaseBegun + 1, look()));
  }

  private void roam(Field field) {
    roamed++;
    BossDesign.Move move = design.move();
    double middle = World.WIDTH / 2.0;
    double goal =
        switch (move.roaming()) {
          case SWAY -> middle + move.width() * StrictMath.sin(roamed * 0.013 * move.speed());
          case FOLLOW ->
              Numbers.approach(
                  x,
                  Numbers.clamp(
                      field.fighters.get(attacksMade % players).x,
                      middle - move.width(),
                      middle + move.width()),
                  2 * move.speed());
          case STAY -> x;
        };
    dx = goal - x;
    x += dx;
    if (clock
        >= Ticks.of(
            (double) design.fight().phases().get(phase()).rest() / Ticks.PER_SECOND / field.pace)) {
      mark = field.pickFighter().x;
      attack = nextAttack();
      takeStance(Stance.SIGNALLING);
      field.emit(InvadersEvent.BOSS_SIGNALLED.at(x, Y));
    }
  }

  private Attack<AttackPattern> nextAttack() {
    return design.fight().attack(phase(), attacksMade, difficulty);
  }

  private Optional<BossAttack> currentAttack() {
    return Optional.ofNullable(attack).map(current -> new BossAttack(this, current));
  }

  /** Two ships have twice the fire, and half as much again to shoot down. */
  private int forTeam(int hits) {
    return hits * (1 + players) / 2;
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

  /** Shields that grow back are no part of it. */
  int strength() {
    return core
        + (look().plan == BossLook.Plan.RING
            ? 0
            : pieces.stream().mapToInt(Integer::intValue).sum());
  }

  public double health() {
    return (double) strength() / fullStrength;
  }

  /** Whether it still has that piece, from 0. */
  public boolean has(int piece) {
    return pieces.get(piece) > 0;
  }

  public boolean exposed() {
    return Collections.max(pieces) == 0;
  }

  /** How much of that piece is gone, from 0 to 1. */
  public double wear(int piece) {
    return 1 - (double) pieces.get(piece) / forTeam(design.pieces().get(piece));
  }

  public BossLook look() {
    return design.body().look();
  }

  public double x() {
    return x;
  }

  public Stance stance() {
    return stance;
  }

  public int clock() {
    return clock;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("pieces", pieces, left -> new Value.Whole(left))
        .put("core", core)
        .put("x", x)
        .put("dx", dx)
        .put("stance", stance)
        .putIfPresent("attack", attack, current -> new Value.Words(current.name()))
        .put("clock", clock)
        .put("attacks_made", attacksMade)
        .put("roamed", roamed)
        .put("mark", mark)
        .put("age", age)
        .put("phase_begun", phaseBegun)
        .putAll("shells", shells, Shell::snapshot)
        .build();
  }

  Boss restore(Snapshot saved) {
    pieces.clear();
    pieces.addAll(saved.wholes("pieces"));
    Snapshot.check(
        pieces.size() == design.pieces().size()
            && IntStream.range(0, pieces.size())
                .allMatch(
                    piece ->
                        pieces.get(piece) >= 0
                            && pieces.get(piece) <= forTeam(design.pieces().get(piece))),
        "pieces");
    core = saved.tuned("core", 1, core);
    x = saved.position("x");
    dx = saved.position("dx");
    stance = saved.choice("stance", Stance.class);
    clock = saved.counter("clock");
    attacksMade = saved.counter("attacks_made");
    roamed = saved.counter("roamed");
    mark = saved.position("mark");
    if (saved.has("age")) {
      age = saved.counter("age");
      phaseBegun = saved.whole("phase_begun", 0, design.fight().phases().size() - 1);
      shells.addAll(saved.list("shells", shell -> Shell.restore(shell, players)));
    }
    if (stance == Stance.SIGNALLING || stance == Stance.ATTACKING) {
      // Release 2 did not save it.
      attack = saved.has("attack") ? design.fight().attack(saved.text("attack")) : nextAttack();
    }
    return this;
  }
}
