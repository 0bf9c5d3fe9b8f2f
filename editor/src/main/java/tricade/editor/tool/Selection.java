package tricade.editor.tool;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tricade.level.Cell;
import tricade.level.Layout;
import tricade.level.Spot;

/**
 * A piece lifted off the grid. While it stays selected it can be moved over other bricks and off
 * the edge, and back, without harming anything.
 *
 * @param beneath the grid without the piece
 */
public record Selection(Region region, Map<Spot, Cell> piece, Layout beneath) {
  public static Selection lift(Layout layout, Region region) {
    return new Selection(
        region,
        cellsOf(layout, region),
        Layout.of(layout.columns(), spot -> region.contains(spot) ? Cell.EMPTY : layout.at(spot)));
  }

  /** All that one layout holds, floating over another; nothing if it is empty. */
  public static Optional<Selection> floating(Layout pasted, Layout beneath) {
    Map<Spot, Cell> piece = cellsOf(pasted, Region.all(pasted));
    return piece.isEmpty()
        ? Optional.empty()
        : Optional.of(new Selection(Region.around(piece.keySet()), piece, beneath));
  }

  /** The grid with the piece set down. */
  public Layout settled() {
    return Layout.of(beneath.columns(), spot -> piece.getOrDefault(spot, beneath.at(spot)));
  }

  /** The piece on an otherwise empty grid. */
  public Layout alone() {
    return Layout.of(beneath.columns(), spot -> piece.getOrDefault(spot, Cell.EMPTY));
  }

  public Selection moved(int columns, int rows) {
    return rearranged(spot -> spot.plus(columns, rows));
  }

  public Selection flippedAcross() {
    return rearranged(spot -> new Spot(region.left() + region.right() - spot.column(), spot.row()));
  }

  public Selection flippedDown() {
    return rearranged(spot -> new Spot(spot.column(), region.top() + region.bottom() - spot.row()));
  }

  private Selection rearranged(UnaryOperator<Spot> move) {
    Map<Spot, Cell> moved = new HashMap<>();
    piece.forEach((spot, cell) -> moved.put(move.apply(spot), cell));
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
