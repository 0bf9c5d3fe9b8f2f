package tricade.invaders;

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
}
