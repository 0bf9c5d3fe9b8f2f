package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.Dimension;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.Icon;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;
import tricade.content.FileNames;
import tricade.content.Parsed;
import tricade.editor.shell.document.LevelRating;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Thumbnails;
import tricade.language.Message;
import tricade.play.GameLevels;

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

  private record Column(Message name, Class<?> type) {}

  private static final List<Column> COLUMNS =
      List.of(

          // Translators: The heading of a column of numbers.
          new Column(msg("#"), Integer.class),
          new Column(Phrases.NOTHING, Icon.class),
          new Column(msg("Name"), String.class),
          new Column(msg("Size"), Size.class),
          new Column(msg("Seconds"), Long.class),
          new Column(msg("Lives lost"), Double.class),
          new Column(msg("Difficulty"), Double.class),
          new Column(msg("Problems"), String.class));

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
    return COLUMNS.get(column).name().shown();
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
      case 2 -> Dialogs.asPlainText(GameLevels.shownTitle(seen));
      case 3 -> new Size(thumbnails.facts(seen));
      case 4 -> rating.map(known -> Math.round(known.seconds())).orElse(null);
      case 5 -> rating.map(known -> tenths(known.livesLost())).orElse(null);
      case 6 -> rating.map(known -> tenths(known.difficulty())).orElse(null);
      default ->
          seen.level() == null
              ? tr("cannot be read: %s", row.parsed().problems().get(0).message())
              : rating.map(OverviewTable::problemsOf).orElse("");
    };
  }

  private static String problemsOf(LevelRating rating) {
    return Phrases.joined(
            "; ",
            Phrases.joined("; ", rating.problems()),
            rating.neededHelp()
                ? msg("the bot seldom clears it without the game's help")
                : Phrases.NOTHING)
        .shown();
  }

  private static double tenths(double value) {
    return Math.round(10 * value) / 10.0;
  }
}
