package tricade.blaster;

/**
 * A column that burns below a height, or is about to. It moves by {@code dx} a tick while it burns.
 */
public record Beam(double x, double top, double dx, boolean burning) {
  static final int HALF_WIDTH = 22;

  void burn(Battle battle) {
    for (Ship ship : battle.ships) {
      if (ship.y > top && Math.abs(ship.x - x) < HALF_WIDTH + ship.radius()) {
        battle.hurt(ship);
      }
    }
  }
}
