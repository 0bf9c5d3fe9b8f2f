package tricade.editor.bricks.tool;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.content.Spot;

/** The cells that make up a line, a rectangle, an ellipse or a fill. */
final class Shapes {
  private Shapes() {}

  static List<Spot> line(Spot from, Spot to) {
    int across = to.column() - from.column();
    int down = to.row() - from.row();
    int steps = Math.max(1, Math.max(Math.abs(across), Math.abs(down)));
    return IntStream.rangeClosed(0, steps)
        .mapToObj(
            i ->
                from.plus(
                    Math.round((float) across * i / steps), Math.round((float) down * i / steps)))
        .toList();
  }

  static List<Spot> ellipse(Region box) {
    return box.spots().stream()
        .filter(
            spot -> {
              double x = (2.0 * spot.column() - box.left() - box.right()) / box.width();
              double y = (2.0 * spot.row() - box.top() - box.bottom()) / box.height();
              // The middle rows and columns always reach the box, however thin it is.
              return x * x + y * y <= 0.92
                  || Math.abs(x) * box.width() <= 1
                  || Math.abs(y) * box.height() <= 1;
            })
        .toList();
  }

  static List<Spot> outline(List<Spot> solid) {
    Set<Spot> inside = new HashSet<>(solid);
    return solid.stream().filter(spot -> !inside.containsAll(spot.sides())).toList();
  }

  /** Flood fill: the cells connected to the start that have the same key as it. */
  static Set<Spot> flood(Layout layout, Spot start, Function<Cell, Cell> matchKey) {
    Cell wanted = matchKey.apply(layout.at(start));
    Set<Spot> found = new LinkedHashSet<>();
    Deque<Spot> frontier = new ArrayDeque<>(List.of(start));
    while (!frontier.isEmpty()) {
      Spot spot = frontier.remove();
      if (layout.contains(spot)
          && matchKey.apply(layout.at(spot)).equals(wanted)
          && found.add(spot)) {
        frontier.addAll(spot.sides());
      }
    }
    return found;
  }
}
