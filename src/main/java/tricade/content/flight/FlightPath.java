package tricade.content.flight;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.core.Numbers;

/** A named way through the air, as its file gives it. {@link Curve} joins the points up. */
public record FlightPath(String name, List<Point> points) {
  private static final int MOST_POINTS = 100;
  private static final int LONGEST = 30_000;
  private static final Setting<Double> COORDINATE = Setting.number("a coordinate", -4000, 4000, 0);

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

    public double distanceTo(Point other) {
      return Numbers.length(Numbers.length(other.x - x, other.y - y), other.height - height);
    }
  }

  /** From the rest of a line: a name, then the points. */
  public static FlightPath read(LineReader line) {
    String name = line.name("path");
    String text = line.rest().replaceAll("[()]", "");
    // In "0, 50" the comma joins two numbers; in "0,50, 9,80" the second one parts two points.
    String spaced =
        text.matches(".*\\d,[^ ].*") ? text.replace(", ", " ") : text.replaceAll(" ?, ?", ",");
    List<Point> points = new ArrayList<>();
    double length = 0;
    for (String word : spaced.replaceAll(" ?; ?", ";").split(" ", -1)) {
      if (!word.isEmpty()) {
        Point point = point(word);
        double step = points.isEmpty() ? 0 : point.distanceTo(points.get(points.size() - 1));
        if (points.isEmpty() || step > 0) {
          points.add(point);
          length += step;
        }
      }
    }
    if (points.size() < 2) {
      throw new BadInput(msg("a path needs at least two different points, as in 0,-50 0,780"));
    }
    Limit.check(
        points.size(),
        msgn(
            "over the limit of %,d point in a path",
            "over the limit of %,d points in a path", MOST_POINTS));
    Limit.check(
        (long) length,
        msgn(
            "over the limit of %,d unit for the length of a path",
            "over the limit of %,d units for the length of a path", LONGEST));
    return new FlightPath(name, List.copyOf(points));
  }

  public String text() {
    return name + " " + points.stream().map(FlightPath::text).collect(Collectors.joining(" "));
  }

  private static String text(Point point) {
    return Stream.of(point.x(), point.y(), point.height())
        .limit(point.height() == 0 ? 2 : 3)
        .map(COORDINATE.writer())
        .collect(Collectors.joining(","));
  }

  /** Whoever writes decimal commas puts semicolons between the numbers. */
  private static Point point(String word) {
    List<String> numbers = List.of(word.split(word.contains(";") ? ";" : ",", -1));
    if (numbers.size() < 2 || numbers.size() > 3) {
      throw new BadInput(msg("a point is x,y or x,y,height, not %s", BadInput.quote(word)));
    }
    List<Double> values = numbers.stream().map(COORDINATE.reader()).toList();
    return new Point(values.get(0), values.get(1), values.size() > 2 ? values.get(2) : 0);
  }
}
