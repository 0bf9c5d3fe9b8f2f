package tricade.editor.panel;

import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.content.Parsed;
import tricade.editor.dialog.Dialogs;
import tricade.editor.dialog.Thumbnails;
import tricade.editor.document.LevelRating;

/** A pack's levels as rows, with their ratings as far as those are known. */
final class OverviewTable extends AbstractTableModel {
  static final int PICTURE = 1;

  /** A level of the pack; null if it cannot be read. */
  record Row(Parsed<Level> parsed, @Nullable Level level) {}

  private record Column(String name, Class<?> type) {}

  private static final List<Column> COLUMNS =
      List.of(
          new Column("#", Integer.class),
          new Column("", Icon.class),
          new Column("Name", String.class),
          new Column("Bricks", Integer.class),
          new Column("Seconds", Long.class),
          new Column("Balls lost", Double.class),
          new Column("Difficulty", Double.class),
          new Column("Problems", String.class));

  private final Function<Level, Optional<LevelRating>> ratings;
  private final Dimension pictureSize;
  private List<Row> rows = List.of();

  OverviewTable(Function<Level, Optional<LevelRating>> ratings, Dimension pictureSize) {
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
    return Optional.ofNullable(row.level()).flatMap(ratings);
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
    Level level = row.level();
    Optional<LevelRating> rating = rating(row);
    return switch (column) {
      case 0 -> index + 1;
      case PICTURE -> Thumbnails.of(level, pictureSize);
      case 2 -> Dialogs.asPlainText(level == null ? row.parsed().title() : level.name());
      case 3 -> level == null ? 0 : level.layout().brickCount();
      case 4 -> rating.map(known -> Math.round(known.seconds())).orElse(null);
      case 5 -> rating.map(known -> tenths(known.ballsLost())).orElse(null);
      case 6 -> rating.map(known -> tenths(known.difficulty())).orElse(null);
      default ->
          level == null
              ? "cannot be read: " + row.parsed().problems().get(0).cause()
              : rating
                  .map(
                      known ->
                          String.join(
                              "; ",
                              Stream.concat(
                                      known.problems().stream(),
                                      known.neededHelp()
                                          ? Stream.of("help, not play, clears it")
                                          : Stream.empty())
                                  .toList()))
                  .orElse("");
    };
  }

  private static double tenths(double value) {
    return Math.round(10 * value) / 10.0;
  }
}
