package tricade.bricks;

import tricade.core.Numbers;

/**
 * A circle moving along a line, tried against obstacles one by one. It keeps the nearest contact,
 * so nothing is passed through at any speed. One instance is reused to spare the allocations.
 */
public final class Sweep {
  /** Rounding can leave a circle this far inside what it has just touched. */
  private static final double SLACK = 1e-6;

  double x;
  double y;
  double dx;
  double dy;
  double radius;

  /** How far the circle gets. */
  double distance;

  double normalX;
  double normalY;

  /** The direction is a unit vector. */
  public void begin(Ball ball, double reach) {
    x = ball.x;
    y = ball.y;
    dx = ball.dx;
    dy = ball.dy;
    radius = ball.radius;
    distance = reach;
  }

  /** Tries both walls and the ceiling. Like the others, it says whether this contact is nearest. */
  public boolean walls(Field field) {
    boolean side = sideWalls(field);
    boolean top = dy < 0 && keep((Field.CEILING + radius - y) / dy, 0, 1);
    return side || top;
  }

  public boolean sideWalls(Field field) {
    return dx != 0
        && keep(
            ((dx < 0 ? field.left() + radius : field.right() - radius) - x) / dx,
            -Math.signum(dx),
            0);
  }

  /** Tries a level line that the circle is heading for and has not begun to cross. */
  public boolean line(double lineY, double left, double right) {
    double travel = (lineY - Math.copySign(radius, dy) - y) / dy;
    double meetX = x + dx * travel;
    return travel > -SLACK && meetX >= left && meetX <= right && keep(travel, 0, -Math.signum(dy));
  }

  /** Moves the ball as far as it gets, and returns how far that is. */
  public double advance(Ball ball) {
    ball.advance(distance);
    return distance;
  }

  /** Bounces the ball off the nearest contact. */
  public void reflect(Ball ball) {
    ball.reflect(normalX, normalY);
  }

  /** Turns it, unless that would send it back into what it has just met. */
  public void veer(Ball ball, double degrees) {
    ball.veer(degrees, normalX, normalY);
  }

  /** Tries a box with a rounded margin. A circle meets it as a point meets a wider margin. */
  boolean box(double left, double top, double right, double bottom, double margin) {
    double reach = radius + margin;
    double farthest = reach + distance;
    if (x < left - farthest
        || x > right + farthest
        || y < top - farthest
        || y > bottom + farthest) {
      return false;
    }
    boolean nearest = false;
    if (dx != 0) {
      double travel = ((dx > 0 ? left - reach : right + reach) - x) / dx;
      double meetY = y + dy * travel;
      nearest |=
          travel * Math.abs(dx) > -SLACK
              && meetY >= top
              && meetY <= bottom
              && keep(travel, -Math.signum(dx), 0);
    }
    if (dy != 0) {
      double travel = ((dy > 0 ? top - reach : bottom + reach) - y) / dy;
      double meetX = x + dx * travel;
      nearest |=
          travel * Math.abs(dy) > -SLACK
              && meetX >= left
              && meetX <= right
              && keep(travel, 0, -Math.signum(dy));
    }
    nearest |= circle(left, top, margin);
    nearest |= circle(right, top, margin);
    nearest |= circle(left, bottom, margin);
    nearest |= circle(right, bottom, margin);
    return nearest;
  }

  boolean circle(double centreX, double centreY, double itsRadius) {
    double reach = radius + itsRadius;
    double awayX = x - centreX;
    double awayY = y - centreY;
    double closing = -(awayX * dx + awayY * dy);
    double chord = closing * closing - (awayX * awayX + awayY * awayY - reach * reach);
    // A mere graze is no contact: it would count twice at the seam of two bricks.
    if (closing <= 0 || chord <= SLACK) {
      return false;
    }
    double travel = Math.max(0, closing - Math.sqrt(chord));
    double meetX = awayX + dx * travel;
    double meetY = awayY + dy * travel;
    double length = Numbers.length(meetX, meetY);
    return keep(travel, meetX / length, meetY / length);
  }

  private boolean keep(double travel, double towardsX, double towardsY) {
    if (Math.max(0, travel) >= distance) {
      return false;
    }
    distance = Math.max(0, travel);
    normalX = towardsX;
    normalY = towardsY;
    return true;
  }
}
