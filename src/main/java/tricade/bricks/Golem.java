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
 * A castle that only blasts can hurt. It throws explosive bricks, which land all too near. In its
 * second phase it walks, throws twice as often, and fires in fans.
 */
public final class Golem extends Boss {
  private static final List<Phase> PHASES =
      List.of(new Phase(Ticks.of(8), 1, 1, 0), new Phase(Ticks.of(7), 1, 3, 0.4));
  private static final int THROW_TICKS = Ticks.of(6);
  private static final int ARMS_UP_TICKS = Ticks.of(0.6);
  private static final int MOST_BOMBS = 3;

  private int sinceThrow = THROW_TICKS - Ticks.of(1);

  Golem(Level level, Arena arena) {
    super(level, new Habits(PHASES, 8, 300, Ticks.of(3)), arena);
  }

  /** How far it has raised its arms to throw, from 0 to 1. */
  public double armsUp() {
    return Numbers.clamp((double) (sinceThrow - THROW_TICKS + ARMS_UP_TICKS) / ARMS_UP_TICKS, 0, 1);
  }

  @Override
  boolean openToBall() {
    return false;
  }

  @Override
  void blasted(double x, double y) {
    if (isInReachOf(x, y) && !guarded()) {
      hurt(x, y);
    }
  }

  @Override
  void act() {
    sinceThrow += phase();
    if (sinceThrow >= THROW_TICKS) {
      sinceThrow = 0;
      throwBomb();
    }
  }

  @Override
  void saveOwn(Snapshot.Builder saved) {
    saved.put("since_throw", sinceThrow);
  }

  @Override
  void restoreOwn(Snapshot saved) {
    sinceThrow = saved.tuned("since_throw", 0, THROW_TICKS);
  }

  private boolean isInReachOf(double x, double y) {
    return Math.abs(x - centre().x()) < kind.halfWidth() + 1.5 * Field.BRICK_WIDTH
        && Math.abs(y - centre().y()) < kind.halfHeight() + 2.5 * Field.BRICK_HEIGHT;
  }

  private void throwBomb() {
    long bombs =
        arena.wall().blocks().stream()
            .filter(
                block -> block.kind.has(Brick.Trait.EXPLODES) && isInReachOf(block.x(), block.y()))
            .count();
    int columns = arena.field().columns();
    List<Block> places =
        IntStream.range(0, columns * Layout.ROWS)
            .mapToObj(
                cell ->
                    new Block(
                        Brick.EXPLOSIVE,
                        new Spot(cell % columns, cell / columns),
                        arena.field(),
                        1))
            .filter(
                bomb ->
                    bomb.y() > centre().y()
                        && isInReachOf(bomb.x(), bomb.y())
                        && !bomb.overlaps(
                            centre().x(), centre().y(), kind.halfWidth(), kind.halfHeight())
                        && arena.wall().hasRoomFor(bomb, arena.balls()))
            .toList();
    if (bombs < MOST_BOMBS && !places.isEmpty()) {
      Block bomb = arena.rng().pick(places);
      arena.wall().add(bomb);
      arena.events().accept(BricksEvent.BOMB_THROWN.at(bomb.x(), bomb.y(), 0, bomb.kind));
    }
  }
}
