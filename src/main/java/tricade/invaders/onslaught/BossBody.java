package tricade.invaders.onslaught;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.World;
import tricade.invaders.waves.BossLook;

/**
 * Where a boss's core and pieces are just now, and which of them can be hurt. Its look's plan
 * decides that.
 */
public record BossBody(Boss boss) {
  /** Of a row's pieces, in units of its models. */
  private static final List<Double> ROW = List.of(-0.8, -0.42, 0.42, 0.8);

  /** How far each segment of a serpent is behind the one before, in ticks. */
  private static final int SEGMENT_LAG = 19;

  /**
   * The core, or a piece by its number from 0. The dx is the last tick's movement, and the reach
   * half its width.
   */
  public record Target(OptionalInt piece, double x, double y, double dx, int reach, boolean open) {}

  public Target core() {
    boolean serpent = plan() == BossLook.Plan.SERPENT;
    return new Target(
        OptionalInt.empty(),
        serpent ? windingX(boss.age) : boss.x,
        serpent ? windingY(boss.age) : Boss.Y,
        serpent ? windingX(boss.age) - windingX(boss.age - 1) : boss.dx,
        Boss.CORE_REACH,
        plan() == BossLook.Plan.RING || boss.exposed());
  }

  /** Those that it has left. */
  public List<Target> pieces() {
    return IntStream.range(0, boss.pieces.size()).filter(boss::has).mapToObj(this::piece).toList();
  }

  /** Its pieces, and then its core. */
  Stream<Target> targets() {
    return Stream.concat(pieces().stream(), Stream.of(core()));
  }

  public Target piece(int number) {
    boolean open =
        switch (plan()) {
          case ROW, RING -> true;
          case SERPENT -> IntStream.range(number + 1, boss.pieces.size()).noneMatch(boss::has);
          case HEADS ->
              boss.stance == Boss.Stance.SIGNALLING || boss.stance == Boss.Stance.ATTACKING;
          case MIRRORS -> false;
        };
    double x = pieceX(number, boss.age);
    return new Target(
        OptionalInt.of(number),
        x,
        pieceY(number),
        x - pieceX(number, boss.age - 1) + (plan() == BossLook.Plan.SERPENT ? 0 : boss.dx),
        Boss.PIECE_REACH,
        open);
  }

  /** The row at which bolts meet that, and from which it fires. */
  double front(Target target) {
    return plan() == BossLook.Plan.ROW ? Boss.FRONT : target.y() + 50;
  }

  /** What a bolt at that point has struck. A serpent's armour lets a bolt for its tail pass. */
  Optional<Target> struckAt(double x, double y) {
    return targets()
        .filter(
            target ->
                Math.abs(target.x() - x) <= target.reach()
                    && y <= front(target)
                    && (plan() == BossLook.Plan.ROW || y > front(target) - 100))
        .filter(target -> plan() != BossLook.Plan.SERPENT || target.open())
        .findFirst();
  }

  /** What is worth shooting at, or will be in a moment. */
  List<Target> weakPoints() {
    return switch (plan()) {
      case RING -> List.of(core());
      case ROW, HEADS -> boss.exposed() ? List.of(core()) : pieces();
      case SERPENT, MIRRORS -> targets().filter(Target::open).toList();
    };
  }

  private double pieceX(int number, int age) {
    return switch (plan()) {
      case ROW -> boss.x + ROW.get(number) * Boss.SCALE;
      case RING -> boss.x + 210 * StrictMath.cos(turned(number, age));
      case SERPENT -> windingX(age - SEGMENT_LAG * (number + 1.3));
      case HEADS -> boss.x + 230 * (number - 1) + 36 * StrictMath.sin(age * 0.021 + 2 * number);
      case MIRRORS -> boss.x + 220 * (number - 1) + 50 * StrictMath.sin(age * 0.017);
    };
  }

  private double pieceY(int number) {
    return switch (plan()) {
      case ROW -> Boss.Y;
      case RING -> Boss.Y + 20 + 130 * StrictMath.sin(turned(number, boss.age));
      case SERPENT -> windingY(boss.age - SEGMENT_LAG * (number + 1.3));
      case HEADS -> 250 + 22 * StrictMath.sin(boss.age * 0.034 + number);
      case MIRRORS -> 260;
    };
  }

  /** With each phase the ring turns the other way, and faster. */
  private double turned(int number, int age) {
    int phase = boss.phase();
    return (phase % 2 == 0 ? 1 : -1) * (1 + 0.35 * phase) * age * 0.014 * boss.design.move().speed()
        + 2 * Math.PI * number / boss.pieces.size();
  }

  /** A figure of eight. */
  private double windingX(double age) {
    return World.WIDTH / 2.0
        + (190 + boss.design.move().width())
            * StrictMath.sin(age * 0.0095 * boss.design.move().speed());
  }

  private double windingY(double age) {
    return 170 + 125 * StrictMath.sin(age * 0.019 * boss.design.move().speed());
  }

  private BossLook.Plan plan() {
    return boss.look().plan;
  }
}
