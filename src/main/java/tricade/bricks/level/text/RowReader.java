package tricade.bricks.level.text;

import static tricade.language.Messages.msg;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.content.SourceLine;
import tricade.core.BadInput;

/**
 * Turns a grid row into one symbol for each cell, whether it was typed with spaces, separators or
 * neither.
 */
final class RowReader {
  private final int columns;
  private final @Nullable SpreadsheetLine spreadsheet;
  private final boolean cellsAreSpaced;
  private final int commonIndent;

  /**
   * Takes all the file's rows, because they show whether spaces separate cells or stand for gaps.
   */
  RowReader(int columns, @Nullable SpreadsheetLine spreadsheet, List<SourceLine> allRows) {
    this.columns = columns;
    this.spreadsheet = spreadsheet;
    List<String> rows =
        allRows.stream().map(SourceLine::text).filter(row -> !row.isBlank()).toList();
    cellsAreSpaced =
        rows.stream().allMatch(row -> isSpacedOut(row.strip()))
            && rows.stream()
                .anyMatch(row -> row.strip().contains(" ") && cannotBeGaps(row.strip()));
    commonIndent = rows.stream().mapToInt(RowReader::indent).min().orElse(0);
  }

  String symbols(String row) {
    if (spreadsheet == null) {
      return unseparated(row);
    }
    List<String> cells = spreadsheet.cells(row);
    if (cells.size() == 1) {
      return unseparated(cells.get(0));
    }
    StringBuilder symbols = new StringBuilder();
    for (String cell : cells) {
      String symbol = cell.strip();
      if (symbol.length() > 1) {
        throw new BadInput(msg("a cell holds one symbol, not %s", BadInput.quote(symbol)));
      }
      symbols.append(symbol.isEmpty() ? "." : symbol);
    }
    return symbols.toString();
  }

  private String unseparated(String line) {
    // Word processors turn three dots into an ellipsis.
    String row = line.strip().replace("…", "...");
    String symbols = row.replace(" ", "");
    boolean complete = symbols.length() >= columns;
    boolean indentIsClear =
        indent(line) <= commonIndent || symbols.contains(".") || symbols.isEmpty();
    boolean spacesAreClear =
        !row.contains(" ")
            || (isSpacedOut(row) && isEvenlySpaced(row) && (cellsAreSpaced || cannotBeGaps(row)));
    if (!complete && !(indentIsClear && spacesAreClear)) {
      throw new BadInput(msg("the spaces in this row may be gaps; write '.' for each empty cell"));
    }
    return symbols;
  }

  private boolean cannotBeGaps(String row) {
    return row.contains(".") || row.length() > columns;
  }

  private static boolean isSpacedOut(String row) {
    for (int i = 1; i < row.length(); i++) {
      if (row.charAt(i) != ' ' && row.charAt(i - 1) != ' ') {
        return false;
      }
    }
    return true;
  }

  private static boolean isEvenlySpaced(String row) {
    return Arrays.stream(row.split("[^ ]", -1)).filter(gap -> !gap.isEmpty()).distinct().count()
        == 1;
  }

  private static int indent(String row) {
    return row.length() - row.stripLeading().length();
  }
}
