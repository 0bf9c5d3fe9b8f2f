package tricade.bricks.level.text;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Cell;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.content.Lines;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.content.SourceLine;
import tricade.content.Spot;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Text;
import tricade.language.Message;

/** Reads a level file, whether it was saved by a text editor, a word processor or a spreadsheet. */
public final class LevelReader {
  public static final int MAX_BYTES = 1 << 20;

  static final String BRICKS = "[bricks]";
  static final String CAPSULES = "[capsules]";

  private static final int MAX_PROBLEMS = 50;
  private static final Pattern SECTION =
      Pattern.compile("[\\s\"]*+\\[\\s*+(\\p{L}++)\\s*+][\\s\",;:]*+");
  private static final Pattern MARGIN = Pattern.compile("(?i)(,*+|;++|\t++)\"?\\[bricks]");
  private static final Map<Character, Brick> BRICK_SYMBOLS =
      Brick.ALL.stream().collect(Collectors.toMap(Brick::symbol, brick -> brick));
  private static final Map<Character, Capsule> CAPSULE_SYMBOLS =
      Capsule.ALL.stream().collect(Collectors.toMap(Capsule::symbol, capsule -> capsule));

  private final List<Problem> problems = new ArrayList<>();
  private final Header header = new Header(problems);
  private final Map<String, List<SourceLine>> sections = new LinkedHashMap<>();
  private final List<Extras.Remark> remarks = new ArrayList<>();
  private final List<String> pendingRemarks = new ArrayList<>();
  private final @Nullable SpreadsheetLine spreadsheet;
  private int bricksLine = 1;
  private boolean unknownSection;

  private LevelReader(@Nullable SpreadsheetLine spreadsheet) {
    this.spreadsheet = spreadsheet;
  }

  public static Parsed<Level> read(String file, byte[] bytes) {
    if (bytes.length > MAX_BYTES) {
      return Parsed.failed(
          LevelType.LEVELS,
          file,
          Problem.error(
              1, msg("the file is over the limit of %s for a level", Numbers.bytes(MAX_BYTES))));
    }
    try {
      return read(file, Text.decode(bytes));
    } catch (BadInput e) {
      return Parsed.failed(LevelType.LEVELS, file, Problem.error(1, e.message()));
    }
  }

  public static Parsed<Level> read(String file, String text) {
    List<SourceLine> lines =
        fromFirstColumn(
            QuotedColumn.unquoted(
                SourceLine.withoutCodeFence(ChatQuote.removedFrom(SourceLine.split(text)))));
    Optional<Problem> halfQuoted = ChatQuote.problemIn(lines);
    if (halfQuoted.isPresent()) {
      return Parsed.failed(LevelType.LEVELS, file, halfQuoted.get());
    }
    int headerEnd = (int) lines.stream().takeWhile(line -> section(line) == null).count();
    List<SourceLine> gridLines = lines.subList(headerEnd, lines.size());
    LevelReader reader = new LevelReader(SpreadsheetLine.detect(gridLines).orElse(null));
    reader.readHeader(lines.subList(0, headerEnd));
    Level level = reader.header.formatIsKnown() ? reader.readGrids(gridLines) : null;
    boolean failed = reader.problems.stream().anyMatch(Problem::isError);
    List<Problem> problems =
        reader.problems.stream()
            .sorted(Comparator.comparing(Problem::severity).thenComparingInt(Problem::line))
            .limit(MAX_PROBLEMS)
            .toList();
    return new Parsed<>(
        LevelType.LEVELS,
        file,
        failed ? null : level,
        problems,
        new Lines(
            reader.bricksLine,
            Map.of(
                LevelCheck.BRICK_ROWS,
                reader.lineNumbers(BRICKS),
                LevelCheck.CAPSULE_ROWS,
                reader.lineNumbers(CAPSULES))));
  }

  /** A level that stands further right in a spreadsheet has empty cells before every line. */
  private static List<SourceLine> fromFirstColumn(List<SourceLine> lines) {
    String margin =
        lines.stream()
            .filter(line -> line.text().contains("["))
            .map(line -> MARGIN.matcher(line.text()))
            .filter(Matcher::lookingAt)
            .map(match -> match.group(1))
            .findFirst()
            .orElse("");
    return margin.isEmpty()
        ? lines
        : lines.stream()
            .map(
                line ->
                    line.text().startsWith(margin)
                        ? new SourceLine(line.number(), line.text().substring(margin.length()))
                        : line)
            .toList();
  }

  private void readHeader(List<SourceLine> lines) {
    List<String> texts = lines.stream().map(this::plainText).toList();
    // Above the format line, even text with a colon in it is a title.
    int formatIndex =
        texts.stream()
            .map(text -> SourceLine.pair(text).map(SourceLine.Pair::key).orElse(""))
            .toList()
            .indexOf("format");
    boolean started = false;
    for (int i = 0; i < lines.size(); i++) {
      String text = texts.get(i);
      SourceLine.Pair pair = SourceLine.pair(text).orElse(null);
      boolean title =
          pair == null
              || (!Header.knows(pair.key()) && (i < formatIndex || text.startsWith("sep=")));
      if (pair != null && !title) {
        anchorRemarks(pair.key());
        header.add(lines.get(i).number(), pair);
        started = true;
      } else if (text.startsWith("#")) {
        pendingRemarks.add(text);
      } else if (!isOnlySeparators(text)) {
        pendingRemarks.add("# " + text);
        if (started && pair == null) {
          problems.add(
              Problem.warning(
                  lines.get(i).number(),
                  msg("ignored %s: a header line reads 'key: value'", BadInput.quote(text))));
        }
      }
    }
  }

  private @Nullable Level readGrids(List<SourceLine> lines) {
    sortIntoSections(lines);
    if (!sections.containsKey(BRICKS)) {
      // A misspelt heading has been reported already, on its own line and with a hint.
      if (!unknownSection) {
        problems.add(Problem.error(1, msg("there is no [bricks] section")));
      }
      return null;
    }
    int columns = header.columns();
    if (columns == 0) {
      return null;
    }
    RowReader rows =
        new RowReader(
            columns, spreadsheet, sections.values().stream().flatMap(List::stream).toList());
    Map<Spot, Brick> bricks = grid(BRICKS, LevelReader::unknownBrick, BRICK_SYMBOLS, rows, columns);
    Map<Spot, Capsule> capsules =
        grid(CAPSULES, LevelReader::unknownCapsule, CAPSULE_SYMBOLS, rows, columns);
    return header.level(
        Layout.of(columns, spot -> new Cell(bricks.get(spot), capsules.get(spot))), remarks);
  }

  private void sortIntoSections(List<SourceLine> lines) {
    String current = "";
    List<SourceLine> rows = new ArrayList<>();
    int blankLine = 0;
    for (SourceLine line : lines) {
      String section = section(line);
      if (section != null) {
        current = section;
        rows = openSection(section, line);
      } else if (plainText(line).startsWith("#")) {
        pendingRemarks.add(plainText(line));
      } else if (line.text().isBlank()
          && (spreadsheet == null || line.text().indexOf(spreadsheet.separator()) < 0)) {
        blankLine = line.number();
      } else {
        if (blankLine > 0 && !rows.isEmpty() && blankLine > rows.get(rows.size() - 1).number()) {
          problems.add(
              Problem.warning(
                  blankLine, msg("skipped a blank line between rows; write '.' for an empty row")));
        }
        anchorRemarks(current + rows.size());
        rows.add(line);
      }
    }
    anchorRemarks("");
  }

  private List<SourceLine> openSection(String section, SourceLine line) {
    anchorRemarks(section);
    List<SourceLine> rows = new ArrayList<>();
    if (!section.equals(BRICKS) && !section.equals(CAPSULES)) {
      unknownSection = true;
      problems.add(
          Problem.error(
              line.number(),
              Ids.unknown(
                      section,
                      quoted -> msg("unknown section %s", quoted),
                      List.of(BRICKS, CAPSULES))
                  .message()));
    } else if (sections.putIfAbsent(section, rows) != null) {
      problems.add(
          Problem.error(
              line.number(), msg("a second %s section; a file holds one level", section)));
    } else if (section.equals(BRICKS)) {
      bricksLine = line.number();
    }
    return rows;
  }

  private <T> Map<Spot, T> grid(
      String section,
      BiFunction<String, Integer, Message> unknown,
      Map<Character, T> legend,
      RowReader reader,
      int columns) {
    Map<Spot, T> grid = new HashMap<>();
    List<SourceLine> rows = sections.getOrDefault(section, List.of());
    for (int row = 0; row < rows.size(); row++) {
      SourceLine line = rows.get(row);
      if (row >= Layout.ROWS && !isOnlySeparators(line.text())) {
        problems.add(
            Problem.error(
                line.number(),
                msgn(
                    "%2$s has more than %1$d row",
                    "%2$s has more than %1$d rows", Layout.ROWS, section)));
        break;
      }
      try {
        readRow(reader.symbols(line.text()), row, columns, unknown, legend, grid);
      } catch (BadInput e) {
        boolean key =
            SourceLine.pair(plainText(line)).filter(pair -> Header.knows(pair.key())).isPresent();
        problems.add(
            Problem.error(
                line.number(), key ? msg("header lines belong above %s", BRICKS) : e.message()));
      }
    }
    return grid;
  }

  private static <T> void readRow(
      String symbols,
      int row,
      int columns,
      BiFunction<String, Integer, Message> unknown,
      Map<Character, T> legend,
      Map<Spot, T> grid) {
    if (symbols.length() > columns) {
      throw new BadInput(
          msgn(
              // Translators: "columns" is a keyword, and stays as it is.
              "the row is too long: %1$d cell, but columns is %2$d",
              "the row is too long: %1$d cells, but columns is %2$d", symbols.length(), columns));
    }
    for (int column = 0; column < symbols.length(); column++) {
      char symbol = symbols.charAt(column);
      T thing = symbol < 128 ? legend.get(Character.toUpperCase(symbol)) : null;
      if (thing != null) {
        grid.put(new Spot(column, row), thing);
      } else if (symbol != '.') {
        throw new BadInput(
            unknown.apply(
                BadInput.quote(Character.toString(symbols.codePointAt(column))), column + 1));
      }
    }
  }

  private static Message unknownBrick(String symbol, int column) {
    return msg("unknown brick symbol %1$s in column %2$d", symbol, column);
  }

  private static Message unknownCapsule(String symbol, int column) {
    return msg("unknown capsule symbol %1$s in column %2$d", symbol, column);
  }

  private void anchorRemarks(String anchor) {
    pendingRemarks.forEach(text -> remarks.add(new Extras.Remark(anchor, text)));
    pendingRemarks.clear();
  }

  private String plainText(SourceLine line) {
    return spreadsheet == null ? line.text().strip() : spreadsheet.headerText(line.text());
  }

  private List<Integer> lineNumbers(String section) {
    return sections.getOrDefault(section, List.of()).stream()
        .limit(Layout.ROWS)
        .map(SourceLine::number)
        .toList();
  }

  private static boolean isOnlySeparators(String text) {
    return text.chars().allMatch(c -> c == ' ' || SpreadsheetLine.SEPARATORS.indexOf(c) >= 0);
  }

  private static @Nullable String section(SourceLine line) {
    if (!line.text().contains("[")) {
      return null;
    }
    Matcher matcher = SECTION.matcher(line.text());
    return matcher.matches() ? "[" + matcher.group(1).toLowerCase(Locale.ROOT) + "]" : null;
  }
}
