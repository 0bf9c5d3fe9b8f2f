package tricade.editor.bricks.tool;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Layout;
import tricade.content.Spot;

/**
 * Selected cells, kept apart from the rest of the grid, so that moving them over other bricks or
 * off the edge and back loses nothing.
 *
 * @param beneath the grid without the selected cells
 */
public record Selection(Region region, Map<Spot, Cell> cells, Layout beneath) {
  static Selection of(Layout layout, Region region) {
    return new Selection(
        region,
        cellsOf(layout, region),
        Layout.of(layout.columns(), spot -> region.contains(spot) ? Cell.EMPTY : layout.at(spot)));
  }

  /** Just those cells, of which there is at least one. */
  static Selection of(Layout layout, List<Spot> spots) {
    return new Selection(
        Region.around(spots),
        spots.stream().collect(Collectors.toMap(spot -> spot, layout::at)),
        Layout.of(layout.columns(), spot -> spots.contains(spot) ? Cell.EMPTY : layout.at(spot)));
  }

  /** The pasted layout's non-empty cells as a selection over another layout, if there are any. */
  static Optional<Selection> floating(Layout pasted, Layout beneath) {
    Map<Spot, Cell> cells = cellsOf(pasted, Region.all(pasted));
    return cells.isEmpty()
        ? Optional.empty()
        : Optional.of(new Selection(Region.around(cells.keySet()), cells, beneath));
  }

  /** The grid with the selected cells laid over it. */
  Layout merged() {
    return Layout.of(beneath.columns(), spot -> cells.getOrDefault(spot, beneath.at(spot)));
  }

  /** The selected cells on an otherwise empty grid. */
  Layout cellsOnly() {
    return Layout.of(beneath.columns(), spot -> cells.getOrDefault(spot, Cell.EMPTY));
  }

  public Selection moved(int columns, int rows) {
    return rearranged(spot -> spot.plus(columns, rows));
  }

  public Selection flippedLeftRight() {
    return rearranged(spot -> new Spot(region.left() + region.right() - spot.column(), spot.row()));
  }

  public Selection flippedTopBottom() {
    return rearranged(spot -> new Spot(spot.column(), region.top() + region.bottom() - spot.row()));
  }

  private Selection rearranged(UnaryOperator<Spot> move) {
    Map<Spot, Cell> moved = new HashMap<>();
    cells.forEach((spot, cell) -> moved.put(move.apply(spot), cell));
    return new Selection(
        Region.between(
            move.apply(new Spot(region.left(), region.top())),
            move.apply(new Spot(region.right(), region.bottom()))),
        moved,
        beneath);
  }

  private static Map<Spot, Cell> cellsOf(Layout layout, Region region) {
    return region.spots().stream()
        .filter(spot -> !layout.at(spot).isEmpty())
        .collect(Collectors.toMap(spot -> spot, layout::at));
  }
}
