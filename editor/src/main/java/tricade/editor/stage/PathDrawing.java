package tricade.editor.stage;

import static tricade.language.Messages.msg;

import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.World;
import tricade.editor.shell.widget.Sketch;
import tricade.editor.shooter.FieldCanvas;

/**
 * A new path while its points are being set, with the mouse or with a cursor that the arrow keys
 * move.
 */
final class PathDrawing {
  /** How far outside the screen a path begins, so that nothing appears out of nowhere. */
  private static final int OUTSIDE = 50;

  private final Consumer<List<FlightPath.Point>> finished;
  private final List<Point2D> points = new ArrayList<>();
  private final Point cursor = new Point(World.WIDTH / 2, 0);
  private boolean on;

  PathDrawing(Consumer<List<FlightPath.Point>> finished) {
    this.finished = finished;
  }

  boolean isOn() {
    return on;
  }

  void setOn(boolean wanted) {
    on = wanted;
    points.clear();
  }

  void moveCursor(int dx, int dy) {
    cursor.setLocation(
        Numbers.clamp(cursor.x + dx, -OUTSIDE, World.WIDTH + OUTSIDE),
        Numbers.clamp(cursor.y + dy, -OUTSIDE, World.HEIGHT + OUTSIDE));
  }

  void addAtCursor() {
    points.add(new Point(cursor));
  }

  void removeLast() {
    points.subList(Math.max(0, points.size() - 1), points.size()).clear();
  }

  void finish() {
    List<FlightPath.Point> path = pathThrough(points);
    if (path.size() < 2) {
      throw new BadInput(msg("a path needs at least two points"));
    }
    setOn(false);
    finished.accept(path);
  }

  List<FieldCanvas.Handle> handles() {
    return IntStream.range(0, points.size()).mapToObj(this::handle).toList();
  }

  Optional<FieldCanvas.Handle> press(
      Point2D at, Optional<FieldCanvas.Handle> hit, boolean removing, boolean twice) {
    if (removing) {
      hit.ifPresentOrElse(handle -> points.remove(handle.at()), this::removeLast);
    } else if (twice && hit.isPresent()) {
      finish();
    } else if (hit.isPresent()) {
      return hit;
    } else {
      points.add(at);
      return Optional.of(handle(points.size() - 1));
    }
    return Optional.empty();
  }

  void paint(Graphics2D g, AffineTransform transform, Optional<Point2D> pointer) {
    if (on) {
      Point2D next = pointer.orElse(cursor);
      List<FlightPath.Point> path =
          pathThrough(Stream.concat(points.stream(), Stream.of(next)).toList());
      if (path.size() > 1) {
        Sketch.outline(
            g,
            transform.createTransformedShape(
                FieldCanvas.shapeOf(new Curve(new FlightPath("", path)), 0, false)),
            Sketch.SELECTED,
            new BasicStroke(1.5f));
      }
      Point2D at = transform.transform(next, null);
      Sketch.outline(
          g,
          new Ellipse2D.Double(at.getX() - 7, at.getY() - 7, 14, 14),
          Sketch.SELECTED,
          new BasicStroke(1));
    }
  }

  private FieldCanvas.Handle handle(int index) {
    Point2D from = points.get(index);
    return new FieldCanvas.Handle(
        from,
        FieldCanvas.Grip.POINT,
        by ->
            points.set(
                index, new Point2D.Double(from.getX() + by.getX(), from.getY() + by.getY())));
  }

  /** One that begins on screen is led in from the nearest edge. */
  private static List<FlightPath.Point> pathThrough(List<Point2D> drawn) {
    List<Point2D> all = new ArrayList<>(drawn);
    if (all.size() > 1
        && new Rectangle(-OUTSIDE / 2, -OUTSIDE / 2, World.WIDTH + OUTSIDE, World.HEIGHT + OUTSIDE)
            .contains(all.get(0))) {
      Point2D first = all.get(0);
      all.add(
          0,
          Collections.min(
              List.<Point2D>of(
                  new Point2D.Double(first.getX(), -OUTSIDE),
                  new Point2D.Double(-OUTSIDE, first.getY()),
                  new Point2D.Double(World.WIDTH + OUTSIDE, first.getY()),
                  new Point2D.Double(first.getX(), World.HEIGHT + OUTSIDE)),
              Comparator.comparingDouble(first::distance)));
    }
    List<FlightPath.Point> path =
        all.stream()
            .map(
                point ->
                    new FlightPath.Point(Math.round(point.getX()), Math.round(point.getY()), 0))
            .toList();
    return IntStream.range(0, path.size())
        .filter(index -> index == 0 || !path.get(index).equals(path.get(index - 1)))
        .mapToObj(path::get)
        .toList();
  }
}
