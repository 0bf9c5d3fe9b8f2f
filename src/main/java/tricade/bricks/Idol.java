package tricade.bricks;

import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * The last boss: a stone head that any ball hurts, but which shuts its eyes for a moment after each
 * hit. First it sways and spits. Then it builds walls, and its fists guard it. At last the stone
 * falls off, and the skull within swoops through all that it built.
 */
public final class Idol extends Boss {
  private static final List<Phase> PHASES =
      List.of(
          new Phase(Ticks.of(4), 3, 1, 0.7),
          new Phase(Ticks.of(6), 1, 3, 0.5),
          new Phase(Ticks.of(3.5), 2, 1, 1.8));
  private static final Phase OF_RELEASE_2 = new Phase(Ticks.of(2), 3, 1, 0);
  private static final int BUILDING = 2;
  private static final int SWOOPING = 3;

  /** A ball that is caught above it would otherwise end a phase in a second. */
  private static final int SHUT_TICKS = Ticks.of(2.5);

  private static final int TICKS_A_BRICK = Ticks.of(2);
  private static final int WALL_ROWS = 2;
  private static final double FIST_RADIUS = 22;
  private static final double FIST_ORBIT = 132;

  /** In radians a tick. */
  private static final double FIST_TURN = 0.017;

  private static final double SWOOP_STEP = 0.6;
  private static final double DEEPEST_SWOOP = 130;

  private int age;
  private int swoopHeading = 1;

  /** In release 2 the run went on while the story was told. */
  Idol(Level level, Arena arena) {
    super(
        level,
        arena.plainBosses()
            ? new Habits(List.of(OF_RELEASE_2), 48, 500, Ticks.of(9))
            : new Habits(PHASES, 48, 500, Ticks.of(3)),
        arena);
  }

  @Override
  boolean openToBall() {
    return true;
  }

  /** None outside its second phase. */
  public List<Point> fists() {
    return phase() != BUILDING || !alive()
        ? List.of()
        : IntStream.range(0, 2)
            .mapToObj(
                fist -> {
                  double angle = age * FIST_TURN + fist * Math.PI;
                  return new Point(
                      centre().x() + FIST_ORBIT * StrictMath.cos(angle),
                      centre().y() + FIST_ORBIT * StrictMath.sin(angle));
                })
            .toList();
  }

  @Override
  public boolean meets(Sweep sweep) {
    boolean met = super.meets(sweep);
    return meetsAny(sweep, fists(), FIST_RADIUS) || met;
  }

  @Override
  boolean struckBy(Ball ball) {
    return gapTo(ball) < 1 ? super.struckBy(ball) : shrugOff(ball.x, ball.y);
  }

  @Override
  void hurt(double x, double y) {
    guardFor(arena.plainBosses() ? 0 : SHUT_TICKS);
    super.hurt(x, y);
  }

  @Override
  void phaseBegun() {
    if (phase() == BUILDING) {
      gapsInItsWall().forEach(this::lay);
    }
  }

  @Override
  void act() {
    age = Numbers.cappedSum(age, 1);
    if (phase() == BUILDING && age % TICKS_A_BRICK == 0) {
      List<Block> gaps = gapsInItsWall();
      if (!gaps.isEmpty()) {
        lay(arena.rng().pick(gaps));
      }
    } else if (phase() == SWOOPING) {
      swoop();
    }
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved.put("age", age).put("swoop_heading", swoopHeading);
  }

  @Override
  void restoreOwn(Snapshot saved) {
    if (saved.has("age")) {
      age = saved.count("age");
      swoopHeading = saved.sign("swoop_heading");
    }
  }

  private void swoop() {
    Block inTheWay =
        arena.wall().under(centre().x(), centre().y(), kind.halfWidth() + 4, kind.halfHeight() + 4);
    if (inTheWay != null && inTheWay.kind.breakable()) {
      arena.wall().remove(inTheWay);
      arena
          .events()
          .accept(BricksEvent.BRICK_CRUSHED.at(inTheWay.x(), inTheWay.y(), 0, inTheWay.kind));
    }
    double depth = centre().y() - centreOf(place).y() + swoopHeading * SWOOP_STEP;
    if (depth < 0 || depth > DEEPEST_SWOOP || !moveBy(0, swoopHeading * SWOOP_STEP)) {
      swoopHeading = -swoopHeading;
    }
  }

  /** Its wall runs across the field, just below the reach of its fists. */
  private List<Block> gapsInItsWall() {
    int top = (int) (centre().y() + FIST_ORBIT + FIST_RADIUS) / Field.BRICK_HEIGHT;
    int columns = arena.field().columns();
    return IntStream.range(0, WALL_ROWS * columns)
        .mapToObj(cell -> new Spot(cell % columns, top + cell / columns))
        .filter(spot -> spot.row() < Layout.ROWS && (spot.row() == top || spot.column() % 2 == 0))
        .map(
            spot ->
                new Block(spot.row() == top ? Brick.CYAN : Brick.YELLOW, spot, arena.field(), 1))
        .filter(block -> arena.wall().hasRoomFor(block, arena.balls()))
        .toList();
  }

  private void lay(Block block) {
    arena.wall().add(block);
    arena.events().accept(BricksEvent.BRICK_LAID.at(block.x(), block.y(), 0, block.kind));
  }
}
