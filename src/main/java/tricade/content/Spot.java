package tricade.content;

import java.util.List;
import tricade.core.Snapshot;

/** A place in the grid, counted from zero at the top left. */
public record Spot(int column, int row) {
  public Spot plus(int columns, int rows) {
    return new Spot(column + columns, row + rows);
  }

  /** The four that share an edge with it. */
  public List<Spot> sides() {
    return List.of(plus(0, -1), plus(-1, 0), plus(1, 0), plus(0, 1));
  }

  /** The eight that touch it. */
  public List<Spot> around() {
    return List.of(
        plus(-1, -1),
        plus(0, -1),
        plus(1, -1),
        plus(-1, 0),
        plus(1, 0),
        plus(-1, 1),
        plus(0, 1),
        plus(1, 1));
  }

  public Snapshot snapshot() {
    return Snapshot.builder().put("column", column).put("row", row).build();
  }

  public static Spot restore(Snapshot saved) {
    return new Spot(saved.count("column"), saved.count("row"));
  }
}
