package tricade.editor.shell.panel;

import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;
import tricade.content.FileNames;
import tricade.content.Parsed;
import tricade.editor.shell.document.LevelRating;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Thumbnails;

/** A pack's levels as rows, with their ratings as far as those are known. */
final class OverviewTable extends AbstractTableModel {
  static final int PICTURE = 1;

  /** A level of the pack, as it is listed and as the designer sees it. */
  record Row(Parsed<?> parsed, Parsed<?> seen) {}

  /** Sorts 9 bricks before 10. */
  private record Size(String text) implements Comparable<Size> {
    @Override
    public int compareTo(Size other) {
      return FileNames.NATURAL.compare(text, other.text);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private record Column(String name, Class<?> type) {}

  private static final List<Column> COLUMNS =
      List.of(
          new Column("#", Integer.class),
          new Column("", Icon.class),
          new Column("Name", String.class),
          new Column("Size", Size.class),
          new Column("Seconds", Long.class),
          new Column("Lives lost", Double.class),
          new Column("Difficulty", Double.class),
          new Column("Problems", String.class));

  private final Function<Row, Optional<LevelRating>> ratings;
  private final Thumbnails thumbnails;
  private final Dimension pictureSize;
  private List<Row> rows = List.of();

  OverviewTable(
      Function<Row, Optional<LevelRating>> ratings, Thumbnails thumbnails, Dimension pictureSize) {
    this.thumbnails = thumbnails;
    this.pictureSize = pictureSize;
    this.ratings = ratings;
  }

  List<Row> rows() {
    return rows;
  }

  void show(List<Row> levels) {
    rows = levels;
    fireTableDataChanged();
  }

  Optional<LevelRating> rating(Row row) {
    return ratings.apply(row);
  }

  @Override
  public int getRowCount() {
    return rows.size();
  }

  @Override
  public int getColumnCount() {
    return COLUMNS.size();
  }

  @Override
  public String getColumnName(int column) {
    return COLUMNS.get(column).name();
  }

  @Override
  public Class<?> getColumnClass(int column) {
    return COLUMNS.get(column).type();
  }

  @Override
  public @Nullable Object getValueAt(int index, int column) {
    Row row = rows.get(index);
    Parsed<?> seen = row.seen();
    Optional<LevelRating> rating = rating(row);
    return switch (column) {
      case 0 -> index + 1;
      case PICTURE -> thumbnails.of(seen, pictureSize);
      case 2 -> Dialogs.asPlainText(seen.title());
      case 3 -> new Size(thumbnails.facts(seen));
      case 4 -> rating.map(known -> Math.round(known.seconds())).orElse(null);
      case 5 -> rating.map(known -> tenths(known.livesLost())).orElse(null);
      case 6 -> rating.map(known -> tenths(known.difficulty())).orElse(null);
      default ->
          seen.level() == null
              ? "cannot be read: " + row.parsed().problems().get(0).cause()
              : rating
                  .map(
                      known ->
                          String.join(
                              "; ",
                              Stream.concat(
                                      known.problems().stream(),
                                      known.neededHelp()
                                          ? Stream.of(
                                              "the bot seldom clears it without the game's help")
                                          : Stream.empty())
                                  .toList()))
                  .orElse("");
    };
  }

  private static double tenths(double value) {
    return Math.round(10 * value) / 10.0;
  }
}
