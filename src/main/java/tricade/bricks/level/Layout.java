package tricade.bricks.level;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tricade.content.Spot;

/** The immutable grid of a level. Everything outside it reads as empty. */
public final class Layout {
  public static final int ROWS = 20;
  public static final int MIN_COLUMNS = 8;
  public static final int MAX_COLUMNS = 16;
  public static final int USUAL_COLUMNS = 13;

  private static final Brick[] BRICKS = Brick.values();
  private static final Capsule[] CAPSULES = Capsule.values();
  private static final byte NONE = -1;

  private final int columns;

  // A byte for each keeps thousands of loaded levels small.
  private final byte[] bricks;
  private final byte[] capsules;

  /** Worked out when it is first needed. */
  private transient int hash;

  private Layout(int columns, Function<Spot, Cell> cells) {
    this.columns = columns;
    bricks = new byte[columns * ROWS];
    capsules = new byte[columns * ROWS];
    for (int i = 0; i < bricks.length; i++) {
      Cell cell = cells.apply(new Spot(i % columns, i / columns));
      bricks[i] = numberOf(cell.brick());
      capsules[i] = numberOf(cell.capsule());
    }
  }

  public static Layout of(int columns, Function<Spot, Cell> cells) {
    if (columns < MIN_COLUMNS || columns > MAX_COLUMNS) {
      throw new IllegalArgumentException(columns + " columns");
    }
    return new Layout(columns, cells);
  }

  public int columns() {
    return columns;
  }

  public boolean contains(Spot spot) {
    return spot.column() >= 0 && spot.column() < columns && spot.row() >= 0 && spot.row() < ROWS;
  }

  public Cell at(Spot spot) {
    int index = spot.row() * columns + spot.column();
    return contains(spot) ? cell(index) : Cell.EMPTY;
  }

  /** The places whose cells pass the test, row by row. */
  public List<Spot> where(Predicate<Cell> test) {
    List<Spot> spots = new ArrayList<>();
    for (int i = 0; i < bricks.length; i++) {
      if (test.test(cell(i))) {
        spots.add(new Spot(i % columns, i / columns));
      }
    }
    return spots;
  }

  public List<Spot> bricks(Predicate<Brick> test) {
    return where(cell -> cell.brick() != null && test.test(cell.brick()));
  }

  /** With gold for steel, which differs from it only in colour. */
  public Layout asPlayed() {
    return of(
        columns,
        spot ->
            at(spot).brick() == Brick.STEEL ? new Cell(Brick.GOLD, at(spot).capsule()) : at(spot));
  }

  public int brickCount() {
    return bricks(brick -> true).size();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Layout layout
        && Arrays.equals(bricks, layout.bricks)
        && Arrays.equals(capsules, layout.capsules);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = 31 * Arrays.hashCode(bricks) + Arrays.hashCode(capsules);
    }
    return hash;
  }

  private Cell cell(int index) {
    return new Cell(
        bricks[index] == NONE ? null : BRICKS[bricks[index]],
        capsules[index] == NONE ? null : CAPSULES[capsules[index]]);
  }

  @SuppressWarnings("EnumOrdinal") // The number never leaves the memory.
  private static byte numberOf(@Nullable Enum<?> kind) {
    return kind == null ? NONE : (byte) kind.ordinal();
  }
}
