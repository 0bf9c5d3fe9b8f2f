package tricade.bricks.level.text;

import java.util.List;
import tricade.content.SourceLine;

/**
 * A spreadsheet of one column has no separators to go by. It quotes all its lines, or just those
 * that hold a separator or a quote.
 */
final class QuotedColumn {
  private QuotedColumn() {}

  /** A sheet of several columns is left for {@link SpreadsheetLine}. */
  static List<SourceLine> unquoted(List<SourceLine> lines) {
    boolean severalColumns =
        lines.stream()
            .map(line -> line.text().strip())
            .dropWhile(text -> !text.contains("["))
            .filter(text -> !isOneQuotedCell(text) && !text.startsWith("#"))
            .anyMatch(
                text -> text.chars().anyMatch(c -> SpreadsheetLine.SEPARATORS.indexOf(c) >= 0));
    return severalColumns ? lines : lines.stream().map(QuotedColumn::unquoted).toList();
  }

  private static SourceLine unquoted(SourceLine line) {
    String text = line.text().strip();
    return isOneQuotedCell(text)
        ? new SourceLine(line.number(), inside(text).replace("\"\"", "\""))
        : line;
  }

  private static boolean isOneQuotedCell(String text) {
    return text.length() >= 2
        && text.startsWith("\"")
        && text.endsWith("\"")
        && !inside(text).replace("\"\"", "").contains("\"");
  }

  private static String inside(String quoted) {
    return quoted.substring(1, quoted.length() - 1);
  }
}
