package tricade.bricks.level.lbreakout;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tricade.bricks.level.Background;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.Cell;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.Rules;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Lines;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Text;
import tricade.language.Message;

/**
 * Reads an LBreakout2 or LBreakoutHD set: records of 41 lines, in which only a line's place gives
 * it meaning. After a damaged record it finds the next, where the originals stop without a word.
 */
public final class SetReader {
  public static final int MAX_BYTES = 16 << 20;

  private static final int BRICKS_AT = 3;
  private static final int BONUSES_AT = BRICKS_AT + 1 + SetSymbols.ROWS;
  private static final int RECORD_LINES = BONUSES_AT + 1 + SetSymbols.ROWS;
  private static final int MOST_PROBLEMS = 50;
  private static final List<Background> BACKGROUNDS = List.of(Background.values());

  private final ContentType<Level> type;
  private final String file;

  /** One char to a byte, as the grids have it. */
  private final String text;

  private final List<Parsed<Level>> parsedLevels = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private int position;
  private int lineNumber;

  private SetReader(ContentType<Level> type, String file, byte[] bytes) {
    this.type = type;
    this.file = file;
    String raw = new String(bytes, ISO_8859_1);
    text = raw.indexOf('\n') < 0 ? raw.replace('\r', '\n') : raw;
    position = text.startsWith("ï»¿") ? 3 : 0;
  }

  /** Judged by the content, since sets have no file ending. */
  public static boolean looksLikeSet(byte[] bytes) {
    String start =
        new String(bytes, 0, Math.min(bytes.length, 4096), ISO_8859_1).replace('\r', '\n');
    boolean opensLikeOne = start.startsWith("Level:") || start.startsWith("Version:");
    return (opensLikeOne || (start.contains("\nBricks:") && start.contains("\nBonus:")))
        && !start.toLowerCase(Locale.ROOT).contains("[bricks]");
  }

  public static Pack<Level> read(ContentType<Level> type, String file, byte[] bytes) {
    String name = FileNames.stem(file);
    if (bytes.length > MAX_BYTES) {
      return Pack.failed(
          type,
          name,
          file,
          msg("the file is over the limit of %s for an LBreakout set", Numbers.bytes(MAX_BYTES)));
    }
    SetReader reader = new SetReader(type, file, bytes);
    reader.readRecords();
    if (reader.parsedLevels.size() > Pack.MAX_LEVELS || reader.parsedLevels.isEmpty()) {
      return Pack.failed(
          type,
          name,
          file,
          reader.parsedLevels.isEmpty()
              ? msg("the set holds no levels")
              : msgn(
                  "the set is over the limit of %,d level",
                  "the set is over the limit of %,d levels", Pack.MAX_LEVELS));
    }
    return new Pack<>(
        type,
        name,
        "",
        reader.parsedLevels,
        List.of(Parsed.withoutLevel(type, file, reader.problems)));
  }

  private void readRecords() {
    if (text.startsWith("Version:", position)) {
      nextLine();
    }
    while (position < text.length() && parsedLevels.size() <= Pack.MAX_LEVELS) {
      if (text.startsWith("Level:", position)) {
        readRecord();
      } else {
        skipToNextRecord();
      }
    }
  }

  private void readRecord() {
    int start = position;
    int first = lineNumber + 1;
    List<String> lines = new ArrayList<>();
    while (lines.size() < RECORD_LINES && position < text.length()) {
      lines.add(nextLine());
    }
    Optional<Problem> fault = fault(lines, first);
    if (fault.isEmpty()) {
      parsedLevels.add(level(lines, first));
      return;
    }
    int number = parsedLevels.size() + 1;
    Message lost =
        lines.size() > 2
            // Translators: %2$s is the level's name, in quotes.
            ? msg("level %1$d %2$s is lost", number, BadInput.quote(words(lines.get(2))))
            : msg("level %d is lost", number);
    parsedLevels.add(
        Parsed.failed(
            type,
            file,
            Problem.error(
                fault.get().line(), Text.joined("; ", List.of(fault.get().message(), lost)))));
    position = start;
    lineNumber = first - 1;
    do {
      nextLine();
    } while (position < text.length() && !text.startsWith("Level:", position));
  }

  private static Optional<Problem> fault(List<String> lines, int first) {
    for (int i = BRICKS_AT; i < lines.size(); i++) {
      String line = lines.get(i);
      String keyword = i == BRICKS_AT ? "Bricks:" : i == BONUSES_AT ? "Bonus:" : "";
      if (!line.startsWith(keyword)) {
        return Optional.of(
            Problem.error(
                first + i, msg("expected '%1$s' but found %2$s", keyword, BadInput.quote(line))));
      } else if (keyword.isEmpty() && line.length() < SetSymbols.COLUMNS) {
        return Optional.of(
            Problem.error(
                first + i, msg("expected a row of 14 cells but found %s", BadInput.quote(line))));
      }
    }
    return lines.size() < RECORD_LINES
        ? Optional.of(Problem.error(first + lines.size() - 1, msg("the file ends inside a level")))
        : Optional.empty();
  }

  private Parsed<Level> level(List<String> lines, int first) {
    List<Problem> warnings = new ArrayList<>();
    warnOfLosses(lines, first, BRICKS_AT, symbol -> SetSymbols.brick(symbol) != null, warnings);
    warnOfLosses(lines, first, BONUSES_AT, SetSymbols.BONUSES::containsKey, warnings);
    Layout layout =
        Layout.of(
            SetSymbols.COLUMNS,
            spot ->
                spot.row() >= SetSymbols.ROWS
                    ? Cell.EMPTY
                    : new Cell(
                        SetSymbols.brick(
                            lines.get(BRICKS_AT + 1 + spot.row()).charAt(spot.column())),
                        SetSymbols.BONUSES.get(
                            lines.get(BONUSES_AT + 1 + spot.row()).charAt(spot.column()))));
    Rules rules =
        new Rules(
            BACKGROUNDS.get(parsedLevels.size() % BACKGROUNDS.size()),
            EnemyMix.NONE,
            Rules.DEFAULT.ballSpeed(),
            Rules.DEFAULT.silverHits(),
            0,
            BossKind.NONE,
            SetSymbols.CAPSULE_SPEED);
    return new Parsed<>(
        type,
        file,
        new Level(words(lines.get(2)), words(lines.get(1)), rules, layout, Extras.NONE),
        List.copyOf(warnings),
        new Lines(
            first,
            Map.of(
                LevelCheck.BRICK_ROWS,
                new RowLines(first + BRICKS_AT + 1),
                LevelCheck.CAPSULE_ROWS,
                new RowLines(first + BONUSES_AT + 1))));
  }

  /** One warning a grid for unknown symbols, and one for what stands beyond the last column. */
  private static void warnOfLosses(
      List<String> lines,
      int first,
      int heading,
      Predicate<Character> known,
      List<Problem> warnings) {
    Problem unknown = null;
    Problem beyond = null;
    for (int i = heading + SetSymbols.ROWS; i > heading; i--) {
      String row = lines.get(i);
      for (int column = row.length() - 1; column >= 0; column--) {
        char symbol = row.charAt(column);
        if (symbol == '.' || symbol == ' ') {
          continue;
        }
        if (column >= SetSymbols.COLUMNS) {
          beyond =
              Problem.warning(
                  first + i, msg("what stands beyond column 14 is left out, as in LBreakout"));
        } else if (!known.test(symbol)) {
          unknown = Problem.warning(first + i, unknownSymbol(heading, symbol, column + 1));
        }
      }
    }
    Stream.of(unknown, beyond).filter(Objects::nonNull).forEach(warnings::add);
  }

  private static Message unknownSymbol(int heading, char symbol, int column) {
    String quoted = BadInput.quote(String.valueOf(symbol));
    return heading == BRICKS_AT
        ? msg("unknown brick %1$s in column %2$d is left empty, like any others", quoted, column)
        : msg("unknown bonus %1$s in column %2$d is left empty, like any others", quoted, column);
  }

  /** Text between records is harmless, unless it is a record that has lost its first line. */
  private void skipToNextRecord() {
    int first = 0;
    int lost = 0;
    while (position < text.length() && !text.startsWith("Level:", position)) {
      String line = nextLine().strip();
      first = first == 0 && !line.isEmpty() ? lineNumber : first;
      lost += line.equalsIgnoreCase("Bricks:") ? 1 : 0;
    }
    if (lost > 0) {
      parsedLevels.add(
          Parsed.failed(
              type,
              file,
              Problem.error(
                  first,
                  msgn(
                      "expected 'Level:'; %d level lost",
                      "expected 'Level:'; %d levels lost", lost))));
    } else if (first > 0 && problems.size() < MOST_PROBLEMS) {
      problems.add(Problem.warning(first, msg("skipped text that belongs to no level")));
    }
  }

  private String nextLine() {
    int end = text.indexOf('\n', position);
    end = end < 0 ? text.length() : end;
    String line =
        text.substring(position, end > position && text.charAt(end - 1) == '\r' ? end - 1 : end);
    position = end + 1;
    lineNumber++;
    return line;
  }

  private static String words(String line) {
    return Text.decode(line.getBytes(ISO_8859_1), UTF_8, ISO_8859_1);
  }

  /** The line numbers of a grid's rows, without a list of them for each of thousands of levels. */
  private static final class RowLines extends AbstractList<Integer> {
    private final int first;

    RowLines(int first) {
      this.first = first;
    }

    @Override
    public Integer get(int row) {
      return first + row;
    }

    @Override
    public int size() {
      return SetSymbols.ROWS;
    }
  }
}
