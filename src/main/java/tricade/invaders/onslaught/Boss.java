package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.World;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;

/** A boss: four pieces in a row around a core, which can be hurt only once they are gone. */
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

  final BossKind kind;

  /** The hits left in each piece. */
  final List<Integer> pieces = new ArrayList<>();

  int core;
  double x = World.WIDTH / 2.0;
  double dx;
  Stance stance = Stance.ARRIVING;
  int clock;
  private final int fullStrength;
  private final int pieceStrength;
  private int attacksMade;
  private int roamed;

  /** Where the fighter was when the signal began. */
  private double mark;

  Boss(BossKind kind, int players) {
    this.kind = kind;
    pieceStrength = kind.pieceStrength * (1 + players) / 2;
    PIECES.forEach(piece -> pieces.add(pieceStrength));
    core = kind.coreStrength * (1 + players) / 2;
    fullStrength = strength();
  }

  void tick(Field field) {
    clock++;
    dx = 0;
    switch (stance) {
      case ARRIVING -> advanceIf(clock >= ARRIVAL_TICKS, Stance.ROAMING);
      case ROAMING -> {
        roamed++;
        dx = World.WIDTH / 2.0 + 190 * StrictMath.sin(roamed * 0.013) - x;
        x += dx;
        if (clock >= Ticks.of((exposed() ? 0.9 : 1.6) / field.pace())) {
          mark = field.pickFighter().x;
          advanceIf(true, Stance.SIGNALLING);
          field.emit(InvadersEvent.BOSS_SIGNALLED.at(x, Y));
        }
      }
      case SIGNALLING -> advanceIf(clock >= SIGNAL_TICKS, Stance.ATTACKING);
      case ATTACKING -> {
        strike(field);
        if (clock >= attack().ticks) {
          attacksMade++;
          advanceIf(true, Stance.ROAMING);
        }
      }
    }
  }

  /** The one that is being made, or comes next. */
  public BossKind.Attack attack() {
    return kind.attacks.get(attacksMade % kind.attacks.size());
  }

  /**
   * Where its beams stand or are signalled: below each piece, or else below the core and beside it.
   */
  public List<Double> beams() {
    if (attack() != BossKind.Attack.BEAMS
        || (stance != Stance.SIGNALLING && stance != Stance.ATTACKING)) {
      return List.of();
    }
    return exposed()
        ? List.of(x - 170, x, x + 170)
        : IntStream.range(0, pieces.size()).filter(this::has).mapToObj(this::pieceX).toList();
  }

  private void strike(Field field) {
    double lean = (mark - x) / (Playfield.PLAYER_Y - FRONT);
    switch (attack()) {
      case FAN -> {
        for (int i = 0, count = 7 - clock / 30 % 2; i < count && clock % 30 == 1; i++) {
          field.fire(x, FRONT, lean + (i - (count - 1) / 2.0) * 0.3);
        }
      }
      case RAIN -> {
        for (int column = Playfield.LEFT + (clock == 1 ? 20 : 85);
            column < Playfield.RIGHT && clock % 56 == 1;
            column += 130) {
          field.fire(column, FRONT - 60, 0);
        }
      }
      case SWEEP -> {
        if (clock % 11 == 1) {
          field.fire(x, FRONT, lean + 0.8 * StrictMath.cos(clock * 0.048));
        }
      }
      case STREAM -> {
        if (clock % 13 == 1) {
          field.fireAt(x, FRONT, field.pickFighter());
        }
      }
      case SUMMON -> {
        if (clock % 13 == 1) {
          field.sendDiver(AlienKind.HORNET, x + (clock - 20) * 14, FRONT);
        }
      }
      case BEAMS -> {
        if (clock == 1) {
          field.emit(InvadersEvent.BEAM_FIRED.at(x, FRONT));
        }
        beams().forEach(field::burn);
      }
    }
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
    return 1 - (double) pieces.get(piece) / pieceStrength;
  }

  public double pieceX(int piece) {
    return x + PIECES.get(piece) * SCALE;
  }

  public BossKind kind() {
    return kind;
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
        pieces.size() == PIECES.size() && pieces.stream().allMatch(left -> left >= 0), "pieces");
    core = saved.whole("core", 1, Integer.MAX_VALUE);
    x = saved.position("x");
    dx = saved.position("dx");
    stance = saved.choice("stance", Stance.class);
    clock = saved.count("clock");
    attacksMade = saved.whole("attacks_made", 0, 1_000_000);
    roamed = saved.count("roamed");
    mark = saved.position("mark");
    return this;
  }
}
