package tricade.bricks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** The bricks of a round: where they stand, and how they slide and return. */
public final class Wall {
  static final int HEAL_TICKS = Ticks.of(4);

  /** Growth can reach one row below the grid. */
  static final int ROWS = Layout.ROWS + 1;

  private static final int FULLY_HEALED = 3;
  private static final int RETURN_TICKS = Ticks.of(6);
  private static final double SLIDE_STEP = 1;

  private final Field field;
  private final @Nullable Block[] fixed;
  private final List<Block> blocks = new ArrayList<>();
  private final List<Block> sliders = new ArrayList<>();

  /** The blocks that have a timer to run. */
  private final List<Block> timed = new ArrayList<>();

  private int required;

  private double bottom;

  public Wall(Field field) {
    this.field = field;
    fixed = new Block[ROWS * field.columns()];
  }

  /** Those that stand, and those that will return. */
  public List<Block> blocks() {
    return Collections.unmodifiableList(blocks);
  }

  /** How many are still to break. */
  public int remaining() {
    return required;
  }

  /** Nothing has ever stood below this. */
  public double bottom() {
    return bottom;
  }

  /** Adds the bricks with which that level begins. */
  public void build(Level level) {
    build(level, 0);
  }

  /** With so many more hits for each brick of a plain colour. */
  void build(Level level, int extraHits) {
    for (Spot spot : level.layout().bricks(brick -> true)) {
      Brick brick = requireNonNull(level.layout().at(spot).brick());
      add(
          new Block(
              brick,
              spot,
              field,
              brick.hits(level) + (Brick.PLAIN.contains(brick) ? extraHits : 0)));
    }
  }

  void add(Block block) {
    blocks.add(block);
    if (block.kind.has(Brick.Trait.SLIDES)) {
      sliders.add(block);
    } else {
      fixed[index(block.home)] = block;
    }
    if (block.kind.has(Brick.Trait.RETURNS) || block.kind.has(Brick.Trait.HEALS)) {
      timed.add(block);
    }
    required += block.kind.required() ? 1 : 0;
    bottom = Math.max(bottom, block.top() + Field.BRICK_HEIGHT);
  }

  void remove(Block block) {
    block.strength = 0;
    if (block.kind.has(Brick.Trait.RETURNS)) {
      block.timer = RETURN_TICKS;
      return;
    }
    blocks.remove(block);
    timed.remove(block);
    if (!sliders.remove(block)) {
      fixed[index(block.home)] = null;
    }
    required -= block.kind.required() ? 1 : 0;
  }

  public void tick(List<Ball> balls, Consumer<Event> events) {
    for (Block block : sliders) {
      slide(block, balls);
    }
    for (Block block : timed) {
      block.timer = Math.max(0, block.timer - 1);
      if (block.timer == 0 && block.kind.has(Brick.Trait.HEALS) && block.strength < FULLY_HEALED) {
        block.strength++;
        block.timer = HEAL_TICKS;
        events.accept(BricksEvent.BRICK_HEALED.at(block.x(), block.y(), 0, block.kind));
      } else if (block.timer == 0 && !block.standing() && isClearOf(balls, block)) {
        block.strength = block.fullStrength;
        events.accept(BricksEvent.BRICK_RETURNED.at(block.x(), block.y(), 0, block.kind));
      }
    }
  }

  /** Whether a new brick could stand there without touching a ball or another brick. */
  boolean hasRoomFor(Block block, List<Ball> balls) {
    Spot spot = block.home;
    return spot.column() >= 0
        && spot.column() < field.columns()
        && spot.row() >= 0
        && spot.row() < ROWS
        && fixed[index(spot)] == null
        && under(block.x(), block.y(), Field.BRICK_WIDTH / 2.0, 1) == null
        && isClearOf(balls, block);
  }

  /** The brick that the sweep meets before anything it has met so far, if any. */
  public @Nullable Block meets(Sweep sweep) {
    double endX = sweep.x + sweep.dx * sweep.distance;
    double endY = sweep.y + sweep.dy * sweep.distance;
    double top = Math.min(sweep.y, endY) - sweep.radius;
    if (top > bottom) {
      return null;
    }
    Block nearest = null;
    int lastRow = row(Math.max(sweep.y, endY) + sweep.radius);
    int lastColumn = column(Math.max(sweep.x, endX) + sweep.radius);
    for (int row = row(top); row <= lastRow; row++) {
      for (int column = column(Math.min(sweep.x, endX) - sweep.radius);
          column <= lastColumn;
          column++) {
        Block block = fixed[row * field.columns() + column];
        nearest = block != null && block.meets(sweep) ? block : nearest;
      }
    }
    for (Block block : sliders) {
      nearest = block.meets(sweep) ? block : nearest;
    }
    return nearest;
  }

  /** Of the bricks that have to go, the nearest to that point. */
  public @Nullable Block nearestRequired(double x, double y) {
    Block nearest = null;
    double least = Double.MAX_VALUE;
    for (Block block : blocks) {
      double distance =
          block.kind.required() ? Numbers.length(block.x() - x, block.y() - y) : Double.MAX_VALUE;
      if (distance < least) {
        least = distance;
        nearest = block;
      }
    }
    return nearest;
  }

  /** A standing brick that overlaps the box, the lowest if there are several. */
  public @Nullable Block under(double x, double y, double halfWidth, double halfHeight) {
    if (y - halfHeight > bottom) {
      return null;
    }
    Block lowest = null;
    for (int row = row(y - halfHeight); row <= row(y + halfHeight); row++) {
      for (int column = column(x - halfWidth); column <= column(x + halfWidth); column++) {
        lowest = lower(lowest, fixed[row * field.columns() + column], x, y, halfWidth, halfHeight);
      }
    }
    for (Block block : sliders) {
      lowest = lower(lowest, block, x, y, halfWidth, halfHeight);
    }
    return lowest;
  }

  public Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("blocks", blocks, Block::snapshot)
        .put("bottom", bottom)
        .build();
  }

  public void restore(Snapshot saved) {
    saved.list("blocks", block -> Block.restore(block, field)).forEach(this::add);
    bottom = Math.max(bottom, saved.position("bottom"));
  }

  private static @Nullable Block lower(
      @Nullable Block known,
      @Nullable Block block,
      double x,
      double y,
      double halfWidth,
      double halfHeight) {
    boolean overlaps =
        block != null && block.standing() && block.overlaps(x, y, halfWidth, halfHeight);
    return block != null && overlaps && (known == null || block.top() > known.top())
        ? block
        : known;
  }

  private void slide(Block block, List<Ball> balls) {
    double before = block.left;
    block.left += block.heading * SLIDE_STEP;
    if (isBlocked(block)) {
      block.left = before;
      block.heading = -block.heading;
    } else if (!isClearOf(balls, block)) {
      block.left = before;
    }
  }

  private boolean isBlocked(Block slider) {
    double front = slider.x() + slider.heading * (Field.BRICK_WIDTH - SLIDE_STEP) / 2;
    if (front < field.left()
        || front > field.right()
        || fixed[slider.home.row() * field.columns() + column(front)] != null) {
      return true;
    }
    for (Block other : sliders) {
      if (other != slider && other.overlaps(front, slider.y(), 0, 0)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isClearOf(List<Ball> balls, Block block) {
    for (Ball ball : balls) {
      if (block.gapTo(ball) < 0) {
        return false;
      }
    }
    return true;
  }

  private int index(Spot spot) {
    return spot.row() * field.columns() + spot.column();
  }

  private static int row(double y) {
    return Numbers.clamp((int) ((y - Field.CEILING) / Field.BRICK_HEIGHT), 0, ROWS - 1);
  }

  private int column(double x) {
    return Numbers.clamp((int) ((x - field.left()) / Field.BRICK_WIDTH), 0, field.columns() - 1);
  }

  /**
   * Moves every brick down a row, unless a ball or the end of the grid is in the way, and says
   * whether it did.
   */
  boolean lower(List<Ball> balls) {
    List<Block> lowered = blocks.stream().map(block -> block.oneRowDown(field)).toList();
    if (!lowered.stream().allMatch(block -> block.home.row() < ROWS && isClearOf(balls, block))) {
      return false;
    }
    List.of(blocks, sliders, timed).forEach(List::clear);
    Arrays.fill(fixed, null);
    required = 0;
    lowered.forEach(this::add);
    return true;
  }
}
