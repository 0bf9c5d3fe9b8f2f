package tricade.bricks.level.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.content.SourceLine;

/** Splits lines that a spreadsheet saved, removing its separators, padding and quotes. */
record SpreadsheetLine(char separator) {
  static final String SEPARATORS = ",;\t";

  /** How the file's cells are separated, judged by its lines from the first section on. */
  static Optional<SpreadsheetLine> detect(List<SourceLine> gridLines) {
    List<String> rows =
        gridLines.stream().map(SourceLine::text).filter(text -> !text.contains("#")).toList();
    for (char separator : new char[] {',', ';'}) {
      if (rows.stream().anyMatch(row -> row.indexOf(separator) >= 0)) {
        return Optional.of(new SpreadsheetLine(separator));
      }
    }
    // Tabs that only surround rows are white space, not separators.
    List<String> cells = rows.stream().filter(row -> !row.contains("[")).toList();
    boolean between = cells.stream().anyMatch(row -> row.strip().contains("\t"));
    boolean onlySingleCells = cells.stream().allMatch(row -> row.strip().length() <= 1);
    boolean tabbed =
        between || (onlySingleCells && cells.stream().anyMatch(row -> row.contains("\t")));
    return tabbed ? Optional.of(new SpreadsheetLine('\t')) : Optional.empty();
  }

  /** The line's cells, without the empty ones at its end. */
  List<String> cells(String line) {
    List<String> cells = new ArrayList<>();
    StringBuilder cell = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '"' && quoted && line.startsWith("\"\"", i)) {
        cell.append(line.charAt(++i));
      } else if (c == '"' && (quoted || cell.isEmpty())) {
        quoted = !quoted;
      } else if (c == separator && !quoted) {
        cells.add(cell.toString());
        cell.setLength(0);
      } else {
        cell.append(c);
      }
    }
    cells.add(cell.toString());
    while (!cells.isEmpty() && cells.get(cells.size() - 1).isBlank()) {
      cells.remove(cells.size() - 1);
    }
    return cells;
  }

  /** A header line as plain text. Its key and value may stand in one cell or in two. */
  String headerText(String line) {
    List<String> cells = cells(line);
    if (cells.size() > 1) {
      String first = cells.get(0).strip();
      String key =
          first.endsWith(":") || first.endsWith("=")
              ? first.substring(0, first.length() - 1)
              : first;
      if (key.length() < first.length() || Header.knows(SourceLine.key(key))) {
        return key + ": " + String.join(String.valueOf(separator), cells.subList(1, cells.size()));
      }
    }
    return String.join(String.valueOf(separator), cells).strip();
  }
}
