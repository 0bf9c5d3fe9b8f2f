package tricade.editor.bricks.tool;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.content.SourceLine;
import tricade.content.Spot;

/**
 * Cells to lay copies of, with their top left corner at zero. The size takes in any empty margin
 * that was selected with them.
 */
public record Stamp(Map<Spot, Cell> cells, int width, int height) {
  static final Stamp NONE = new Stamp(Map.of(), 1, 1);

  private static final String SIZE = "stamp_size";
  private static final Pattern TWO_NUMBERS = Pattern.compile("([1-9]\\d?) ([1-9]\\d?)");

  static Stamp of(Selection selection) {
    Region region = selection.region();
    return new Stamp(
        selection.moved(-region.left(), -region.top()).cells(), region.width(), region.height());
  }

  /** Any level will do. One that does not give a size has no margin. */
  public static Stamp of(Level level) {
    List<Spot> used = level.layout().where(cell -> !cell.isEmpty());
    Region region =
        level.extras().unknownKeys().stream()
            .filter(pair -> pair.key().equals(SIZE))
            .map(pair -> TWO_NUMBERS.matcher(pair.value()))
            .filter(Matcher::matches)
            .map(
                size ->
                    new Region(
                        0,
                        0,
                        Integer.parseInt(size.group(1)) - 1,
                        Integer.parseInt(size.group(2)) - 1))
            .findFirst()
            .orElseGet(() -> used.isEmpty() ? new Region(0, 0, 0, 0) : Region.around(used));
    return of(Selection.of(level.layout(), region));
  }

  public Level asLevel(String name) {
    return new Level(
        name,
        "",
        Rules.DEFAULT,
        Layout.of(
            Math.max(Layout.MIN_COLUMNS, width), spot -> cells.getOrDefault(spot, Cell.EMPTY)),
        new Extras(List.of(new SourceLine.Pair(SIZE, width + " " + height)), List.of()));
  }

  Stamp changed(UnaryOperator<Selection> change) {
    return of(
        change.apply(
            new Selection(new Region(0, 0, width - 1, height - 1), cells, Level.BLANK.layout())));
  }
}
