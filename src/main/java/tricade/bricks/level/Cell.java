package tricade.bricks.level;

import org.jspecify.annotations.Nullable;

/** What one place in the grid holds. */
public record Cell(@Nullable Brick brick, @Nullable Capsule capsule) {
  public static final Cell EMPTY = new Cell(null, null);

  public boolean isEmpty() {
    return brick == null && capsule == null;
  }
}
