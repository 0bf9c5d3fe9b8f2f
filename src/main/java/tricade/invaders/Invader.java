package tricade.invaders;

import tricade.core.Bounds;
import tricade.core.Snapshot;

/** One of the formation. */
public final class Invader {
  static final int HALF_WIDTH = 27;
  static final int HALF_HEIGHT = 20;

  final int column;
  final int row;
  double x;
  double y;

  /** How far it has marched, which its limbs keep time with. */
  double marched;

  /** Whether it has yet to step in this pass of a rippling march. */
  boolean waiting;

  Invader(int column, int row, double x, double y) {
    this.column = column;
    this.row = row;
    this.x = x;
    this.y = y;
  }

  public Species species() {
    return Species.ofRow(row);
  }

  public int column() {
    return column;
  }

  public int row() {
    return row;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double marched() {
    return marched;
  }

  void step(double dx, double dy) {
    x += dx;
    y += dy;
    marched += Math.abs(dx) + dy;
  }

  boolean touches(double otherX, double otherY, double halfWidth, double halfHeight) {
    return Math.abs(otherX - x) <= HALF_WIDTH + halfWidth
        && Math.abs(otherY - y) <= HALF_HEIGHT + halfHeight;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("column", column)
        .put("row", row)
        .put("marched", marched)
        .put("waiting", waiting)
        .build();
  }

  static Invader restore(Snapshot saved) {
    Invader invader =
        new Invader(
            saved.whole("column", 0, Formation.COLUMNS - 1),
            saved.whole("row", 0, Formation.ROWS - 1),
            saved.position("x"),
            saved.position("y"));
    invader.marched = saved.tuned("marched", Bounds.NOT_NEGATIVE);
    invader.waiting = saved.flag("waiting");
    return invader;
  }
}
