package tricade.blaster.terrain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import tricade.core.Numbers;

/** A form around a point or along a path: a crater, an island, a river, a vein, a trench. */
record Shape(Form form, List<Point> path, int left, int right, Extent extent) {
  record Point(double x, double y, double radius) {
    Point towards(Point other, double part) {
      return new Point(
          Pattern.mix(x, other.x, part),
          Pattern.mix(y, other.y, part),
          Pattern.mix(radius, other.radius, part));
    }
  }

  /**
   * A cross-section. Both lists run from the middle to the edge.
   *
   * @param profile heights in hundredths of the radius
   * @param level the height to which the ground is first levelled, or NaN
   * @param warp how ragged the edge is, as a part of the radius
   */
  record Form(
      List<Double> profile,
      List<Optional<Material>> rings,
      double level,
      double warp,
      boolean angular) {
    double heightAt(double out) {
      double at = out * (profile.size() - 1);
      return Pattern.mix(profile.get((int) at), profile.get((int) at + 1), at - (int) at) / 100;
    }

    double distance(double dx, double dy) {
      double longer = dx > dy ? dx : dy;
      return angular ? Math.max(longer, (dx + dy) * 0.707) : Numbers.length(dx, dy);
    }

    double reach(double radius) {
      return radius * (1.1 + warp);
    }
  }

  static Shape of(Form form, List<Point> corners) {
    List<Point> path = (form.angular && corners.size() > 1) ? corners : rounded(rounded(corners));
    double reach = form.reach(path.stream().mapToDouble(Point::radius).max().orElseThrow());
    var xs = path.stream().mapToDouble(Point::x).summaryStatistics();
    var ys = path.stream().mapToDouble(Point::y).summaryStatistics();
    Extent extent =
        Extent.of((int) (ys.getMin() - reach), (int) (ys.getMax() + reach), (int) ys.getMin());
    return new Shape(form, path, (int) (xs.getMin() - reach), (int) (xs.getMax() + reach), extent);
  }

  /** Changes the heights and materials of some columns of a row. */
  void press(Relief.Survey row, int firstColumn, int endColumn) {
    int y = extent.onFirstLap(row.y);
    int from = Math.max(firstColumn, left);
    int to = Math.min(endColumn, right);
    if (y < extent.bottom() || from >= to) {
      return;
    }
    Arrays.fill(row.outs, from, to, 2);
    for (int i = 1; i < path.size(); i++) {
      measure(path.get(i - 1), path.get(i), y, row, from, to);
    }
    double lumps = 1.4 / path.get(0).radius;
    for (int x = from; x < to; x++) {
      double out = row.outs[x];
      if (form.warp > 0 && out < 1 + form.warp) {
        out = Math.abs(out + form.warp * Pattern.hills(x * lumps, y * lumps));
      }
      if (out < 1) {
        if (!Double.isNaN(form.level)) {
          row.heights[x] = Pattern.mix(row.heights[x], form.level, out < 0.75 ? 1 : 4 - 4 * out);
        }
        row.heights[x] += form.heightAt(out) * row.radii[x];
        row.covers[x] = form.rings.get((int) (out * form.rings.size())).orElse(row.covers[x]);
      }
    }
  }

  /** Notes how far out from a stretch of the path each pixel is, where 1 is the edge. */
  private void measure(Point a, Point b, int y, Relief.Survey row, int from, int to) {
    double reach = form.reach(Math.max(a.radius, b.radius));
    if (y < Math.min(a.y, b.y) - reach || y > Math.max(a.y, b.y) + reach) {
      return;
    }
    double runX = b.x - a.x;
    double runY = b.y - a.y;
    double perLength = 1 / Math.max(1, runX * runX + runY * runY);
    int end = (int) Math.min(to, Math.max(a.x, b.x) + reach);
    for (int x = (int) Math.max(from, Math.min(a.x, b.x) - reach); x < end; x++) {
      double part = Numbers.clamp(((x - a.x) * runX + (y - a.y) * runY) * perLength, 0, 1);
      double distance =
          form.distance(Math.abs(x - a.x - part * runX), Math.abs(y - a.y - part * runY));
      double radius = Pattern.mix(a.radius, b.radius, part);
      if (distance < row.outs[x] * radius) {
        row.outs[x] = distance / radius;
        row.radii[x] = radius;
      }
    }
  }

  /** Cuts each corner off a path. */
  private static List<Point> rounded(List<Point> path) {
    List<Point> rounded = new ArrayList<>(path.subList(0, 1));
    for (int i = 1; i < path.size() - 1; i++) {
      rounded.add(path.get(i).towards(path.get(i - 1), 0.25));
      rounded.add(path.get(i).towards(path.get(i + 1), 0.25));
    }
    rounded.add(path.get(path.size() - 1));
    return rounded;
  }
}
