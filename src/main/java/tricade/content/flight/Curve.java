package tricade.content.flight;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import tricade.content.flight.FlightPath.Point;
import tricade.core.Numbers;

/**
 * A smooth line through a path's points, flown at an even speed. Past its end it goes straight on.
 */
public final class Curve {
  private static final int STEPS_A_SPAN = 16;

  private final String name;
  private final Point[] points;

  /** How far along the curve each point is. */
  private final double[] distances;

  public Curve(FlightPath path) {
    name = path.name();
    List<Point> corners = path.points();
    int last = corners.size() - 1;
    points = new Point[last * STEPS_A_SPAN + 1];
    distances = new double[points.length];
    for (int i = 0; i < points.length; i++) {
      int span = Math.min(last - 1, i / STEPS_A_SPAN);
      List<Point> around =
          List.of(
              corners.get(Math.max(0, span - 1)),
              corners.get(span),
              corners.get(span + 1),
              corners.get(Math.min(last, span + 2)));
      double part = (double) i / STEPS_A_SPAN - span;
      points[i] =
          new Point(
              spline(around, Point::x, part),
              spline(around, Point::y, part),
              spline(around, Point::height, part));
      distances[i] = i == 0 ? 0 : distances[i - 1] + points[i - 1].distanceTo(points[i]);
    }
  }

  /** That of its path. */
  public String name() {
    return name;
  }

  public double length() {
    return distances[distances.length - 1];
  }

  public Point at(double distance) {
    int found = Arrays.binarySearch(distances, distance);
    int from = Numbers.clamp(found >= 0 ? found : -found - 2, 0, points.length - 2);
    double step = distances[from + 1] - distances[from];
    return step == 0
        ? points[from]
        : points[from].towards(points[from + 1], (distance - distances[from]) / step);
  }

  /**
   * A Catmull-Rom spline: between the middle two of four points, heading as their neighbours
   * suggest.
   */
  private static double spline(List<Point> around, ToDoubleFunction<Point> axis, double t) {
    double a = axis.applyAsDouble(around.get(0));
    double b = axis.applyAsDouble(around.get(1));
    double c = axis.applyAsDouble(around.get(2));
    double d = axis.applyAsDouble(around.get(3));
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
}
