package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.content.shooter.Attack;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.waves.AttackPattern;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.BossLook;

/** A boss: up to four pieces in a row around a core, which can be hurt only once they are gone. */
public final class Boss {
  /** World units to one unit of its models. */
  public static final int SCALE = 330;

  /** Where the pieces are, in units of its models. */
  public static final List<Double> PIECES = List.of(-0.8, -0.42, 0.42, 0.8);

  public static final int ARRIVAL_TICKS = Ticks.of(2.6);
  public static final int SIGNAL_TICKS = Ticks.of(0.95);
  public static final int Y = 130;

  /** The row at which bolts meet it. */
  public static final int FRONT = 240;

  static final int PIECE_REACH = 62;
  static final int CORE_REACH = 76;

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

  int core;
  double x = World.WIDTH / 2.0;
  double dx;
  Stance stance = Stance.ARRIVING;
  int clock;
  private final int fullStrength;
  private final int players;
  private int attacksMade;
  private int roamed;

  /** Where the fighter was when the signal began. */
  double mark;

  /** Null unless one is being signalled or made. */
  private @Nullable Attack<AttackPattern> attack;

  Boss(BossDesign design, int players) {
    this.design = design;
    this.players = players;
    design.pieces().forEach(hits -> pieces.add(forTeam(hits)));
    core = forTeam(design.body().strength());
    fullStrength = strength();
  }

  void tick(Field field) {
    clock++;
    dx = 0;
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
          advanceIf(true, Stance.ROAMING);
        }
      }
    }
  }

  public List<Beam> beams() {
    return currentAttack().map(BossAttack::beams).orElse(List.of());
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
            (double) design.fight().phases().get(phase()).rest()
                / Ticks.PER_SECOND
                / field.pace())) {
      mark = field.pickFighter().x;
      attack = nextAttack();
      advanceIf(true, Stance.SIGNALLING);
      field.emit(InvadersEvent.BOSS_SIGNALLED.at(x, Y));
    }
  }

  private Attack<AttackPattern> nextAttack() {
    return design.fight().attack(phase(), attacksMade);
  }

  private int phase() {
    return design
        .fight()
        .phase(exposed(), health(), (double) core / forTeam(design.body().strength()));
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
      stance = next;
      clock = 0;
    }
  }

  int strength() {
    return core + pieces.stream().mapToInt(Integer::intValue).sum();
  }

  public double health() {
    return (double) strength() / fullStrength;
  }

  /** Whether it still has that piece, from 0. */
  public boolean has(int piece) {
    return pieces.get(piece) > 0;
  }

  public boolean exposed() {
    return strength() == core;
  }

  /** How much of that piece is gone, from 0 to 1. */
  public double wear(int piece) {
    return 1 - (double) pieces.get(piece) / forTeam(design.pieces().get(piece));
  }

  public double pieceX(int piece) {
    return x + PIECES.get(piece) * SCALE;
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
        .build();
  }

  Boss restore(Snapshot saved) {
    pieces.clear();
    pieces.addAll(saved.wholes("pieces"));
    Snapshot.check(
        pieces.size() == PIECES.size()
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
    if (stance == Stance.SIGNALLING || stance == Stance.ATTACKING) {
      // Release 2 did not save it.
      attack = saved.has("attack") ? design.fight().attack(saved.text("attack")) : nextAttack();
    }
    return this;
  }
}
