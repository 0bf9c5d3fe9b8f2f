package tricade.bricks.level;

import tricade.content.Spot;
import tricade.core.Bounds;

/**
 * Where a boss stands in a field of so many columns: as near to the place asked for as keeps it
 * inside the walls and well above the paddle.
 *
 * @param across cells to the right of its usual place
 * @param down cells below its usual place
 */
public record BossPlace(BossKind kind, int columns, int across, int down) {
  /** The size of a cell in world units. */
  private static final int CELL_WIDTH = 48;

  private static final int CELL_HEIGHT = 24;

  /** Between it and a wall or the ceiling, so that a ball can pass. */
  private static final int GAP = 24;

  /** Leaves time to dodge its shots, and two rows for the Golem's bombs. */
  private static final int LOWEST_EDGE = (Layout.ROWS - 2) * CELL_HEIGHT;

  /** The room that the Eel's course takes around its middle in the narrowest field. */
  private static final int COURSE_HALF_WIDTH = Layout.MIN_COLUMNS * CELL_WIDTH / 2 - GAP;

  private static final int COURSE_HALF_HEIGHT = 148;

  public BossPlace {
    across = (int) roomAcross(kind, columns).clamp(across);
    down = (int) roomDown(kind).clamp(down);
  }

  /** The part of {@link BossSetup#ACROSS} that this kind can use in so many columns. */
  public static Bounds roomAcross(BossKind kind, int columns) {
    int halfWidth = kind == BossKind.EEL ? COURSE_HALF_WIDTH : kind.halfWidth();
    int cells = (columns * CELL_WIDTH / 2 - GAP - halfWidth) / CELL_WIDTH;
    return new Bounds(-cells, cells);
  }

  /** The part of {@link BossSetup#DOWN} that this kind can use. */
  public static Bounds roomDown(BossKind kind) {
    int halfHeight = kind == BossKind.EEL ? COURSE_HALF_HEIGHT : kind.halfHeight();
    int up = Math.max(0, kind.depth() - halfHeight - GAP) / CELL_HEIGHT;
    int down = (LOWEST_EDGE - kind.depth() - halfHeight) / CELL_HEIGHT;
    return new Bounds(-up, down);
  }

  /** How far its centre is to the right of the field's, in world units. */
  public int shift() {
    return across * CELL_WIDTH;
  }

  /** How far its centre is below the top of the grid, in world units. */
  public int depth() {
    return kind.depth() + down * CELL_HEIGHT;
  }

  /** Whether the middle of that cell is behind it. */
  public boolean hides(Spot spot) {
    return isWithin(spot, 0, 0);
  }

  /** Whether a ball in that cell can touch it. */
  public boolean borders(Spot spot) {
    return isWithin(spot, CELL_WIDTH, CELL_HEIGHT);
  }

  private boolean isWithin(Spot spot, int beside, int below) {
    return Math.abs((spot.column() + 0.5 - columns / 2.0) * CELL_WIDTH - shift())
            < kind.halfWidth() + beside
        && Math.abs((spot.row() + 0.5) * CELL_HEIGHT - depth()) < kind.halfHeight() + below;
  }
}
