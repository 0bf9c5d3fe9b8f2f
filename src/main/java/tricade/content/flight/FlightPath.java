package tricade.content.flight;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import tricade.core.Numbers;

/**
 * A smooth curve through given points, flown at an even speed. Past its end it goes straight on.
 */
public final class FlightPath {
  /**
   * In world units. The height is above the plane of play, and matters only in three dimensions.
   */
  public record Point(double x, double y, double height) {
    public Point towards(Point other, double part) {
      return new Point(
          x + (other.x - x) * part,
          y + (other.y - y) * part,
          height + (other.height - height) * part);
    }

    double distanceTo(Point other) {
      return Numbers.length(Numbers.length(other.x - x, other.y - y), other.height - height);
    }
  }

  private static final int STEPS_A_SPAN = 16;

  private final Point[] points;

  /** How far along the path each point is. */
  private final double[] distances;

  FlightPath(List<Point> corners) {
    int last = corners.size() - 1;
    points = new Point[last * STEPS_A_SPAN + 1];
    distances = new double[points.length];
    for (int i = 0; i < points.length; i++) {
      int span = Math.min(last - 1, i / STEPS_A_SPAN);
      List<Point> around =
          IntStream.rangeClosed(span - 1, span + 2)
              .mapToObj(at -> corners.get(Numbers.clamp(at, 0, last)))
              .toList();
      double part = (double) i / STEPS_A_SPAN - span;
      points[i] =
          new Point(
              curve(around, Point::x, part),
              curve(around, Point::y, part),
              curve(around, Point::height, part));
      distances[i] = i == 0 ? 0 : distances[i - 1] + points[i - 1].distanceTo(points[i]);
    }
  }

  public double length() {
    return distances[distances.length - 1];
  }

  public Point at(double distance) {
    int found = Arrays.binarySearch(distances, distance);
    int from = Numbers.clamp(found >= 0 ? found : -found - 2, 0, points.length - 2);
    return points[from].towards(
        points[from + 1], (distance - distances[from]) / (distances[from + 1] - distances[from]));
  }

  /**
   * A Catmull-Rom spline: between the middle two of four points, heading as their neighbours
   * suggest.
   */
  private static double curve(List<Point> around, ToDoubleFunction<Point> axis, double t) {
    double a = axis.applyAsDouble(around.get(0));
    double b = axis.applyAsDouble(around.get(1));
    double c = axis.applyAsDouble(around.get(2));
    double d = axis.applyAsDouble(around.get(3));
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }
}
