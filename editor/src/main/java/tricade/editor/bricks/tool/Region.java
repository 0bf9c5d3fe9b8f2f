package tricade.editor.bricks.tool;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.level.Layout;
import tricade.content.Spot;

/** A rectangle of cells, all four edges included. */
public record Region(int left, int top, int right, int bottom) {
  public static Region between(Spot one, Spot other) {
    return around(List.of(one, other));
  }

  public static Region all(Layout layout) {
    return new Region(0, 0, layout.columns() - 1, Layout.ROWS - 1);
  }

  /** The smallest region that holds all the spots; there must be at least one. */
  static Region around(Collection<Spot> spots) {
    IntSummaryStatistics columns = spots.stream().mapToInt(Spot::column).summaryStatistics();
    IntSummaryStatistics rows = spots.stream().mapToInt(Spot::row).summaryStatistics();
    return new Region(columns.getMin(), rows.getMin(), columns.getMax(), rows.getMax());
  }

  int width() {
    return right - left + 1;
  }

  int height() {
    return bottom - top + 1;
  }

  boolean contains(Spot spot) {
    return spot.column() >= left
        && spot.column() <= right
        && spot.row() >= top
        && spot.row() <= bottom;
  }

  List<Spot> spots() {
    return IntStream.range(0, width() * height())
        .mapToObj(i -> new Spot(left + i % width(), top + i / width()))
        .toList();
  }
}
