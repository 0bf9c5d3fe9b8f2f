package tricade.blaster;

import java.util.List;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.Direction;
import tricade.blaster.stage.Shot;
import tricade.core.Bounds;
import tricade.core.Ticks;
import tricade.core.World;

/** Turns one volley of a pattern into bullets. */
record Volleys(Battle battle) {
  private static final int DOWN = 270;

  /** How far inside the screen a wall's hole stays. */
  private static final int HOLE_MARGIN = 90;

  /** The ticks are how long the pattern has been running. */
  void fan(
      Shot shot,
      Launches.Source from,
      double y,
      Direction direction,
      int ticks,
      List<Double> offsets) {
    double aim =
        switch (direction.aim()) {
          case SHIP -> battle.angleToShip(from.x(), y);
          case MARK -> Math.toDegrees(StrictMath.atan2(y - from.markY(), from.markX() - from.x()));
          case DOWN -> DOWN;
        };
    double middle = aim + direction.offsetAfter(ticks * Ticks.SECONDS);
    offsets.forEach(offset -> battle.fire(shot, from.x(), y, middle + offset));
  }

  /** The number says which of its rows this is, from 0. */
  void wall(AttackPattern.Wall wall, Launches.Source from, int number) {
    boolean across =
        wall.edge() == AttackPattern.Edge.TOP || wall.edge() == AttackPattern.Edge.BOTTOM;
    Bounds length =
        across ? new Bounds(0, World.WIDTH) : new Bounds(Ship.DOWN.min() - 20, World.HEIGHT);
    double mark = across ? from.markX() : from.markY();
    // The hole moves towards the middle first, and turns back at the ends.
    double wanted =
        mark
            + (mark > (length.min() + length.max()) / 2 ? -1 : 1)
                * (wall.offset() + (double) number * wall.shift());
    double room = length.max() - length.min() - 2 * HOLE_MARGIN;
    double unfolded = wanted - length.min() - HOLE_MARGIN;
    double hole =
        length.min()
            + HOLE_MARGIN
            + Math.abs(unfolded - 2 * room * Math.rint(unfolded / (2 * room)));
    for (double at = length.min() + (number % 2 + 0.5) * wall.gap() / 2;
        at < length.max();
        at += wall.gap()) {
      if (Math.abs(at - hole) >= wall.hole() / 2.0) {
        switch (wall.edge()) {
          case TOP -> battle.fire(wall.shot(), at, 50, DOWN);
          case BOTTOM -> battle.fire(wall.shot(), at, World.HEIGHT + 15, 90);
          case LEFT -> battle.fire(wall.shot(), -15, at, 0);
          case RIGHT -> battle.fire(wall.shot(), World.WIDTH + 15, at, 180);
        }
      }
    }
  }

  /** A bullet whose fuse has run out. */
  void burst(Bullet parent) {
    double degrees = -360 * parent.heading();
    for (int i = 0; i < parent.burst; i++) {
      battle.fire(
          Shot.straight(BulletKind.STAR, 150),
          parent.x,
          parent.y,
          degrees + 360.0 * i / parent.burst);
    }
  }
}
