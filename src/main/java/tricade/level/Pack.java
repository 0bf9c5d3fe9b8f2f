package tricade.level;

import java.util.List;
import java.util.stream.Stream;
import tricade.core.BadInput;

/**
 * Levels in the order they are played, broken ones included.
 *
 * @param problems faults of the pack itself, each with its file
 */
public record Pack(
    String name, String author, List<ParsedLevel> parsedLevels, List<ParsedLevel> problems) {
  public static final int MAX_LEVELS = 10_000;

  /** A level on its own. */
  public static Pack of(ParsedLevel parsed) {
    return new Pack(parsed.title(), "", List.of(parsed), List.of());
  }

  /** Levels that come from no file. */
  public static Pack of(String name, List<Level> levels) {
    return new Pack(
        name,
        "",
        levels.stream()
            .map(level -> new ParsedLevel(name, level, List.of(), ParsedLevel.Lines.UNKNOWN))
            .toList(),
        List.of());
  }

  /** A pack that could not be read at all. */
  public static Pack failed(String name, String file, String cause) {
    return new Pack(
        name, "", List.of(), List.of(ParsedLevel.failed(file, Problem.error(1, cause))));
  }

  /** The levels that could be read, each with a name. */
  public List<Level> levels() {
    return parsedLevels.stream()
        .filter(parsed -> parsed.level() != null)
        .map(parsed -> parsed.levelOrThrow().withName(parsed.title()))
        .toList();
  }

  /** The levels that could be read; with none, the first error. */
  public List<Level> levelsOrThrow() {
    List<Level> levels = levels();
    if (levels.isEmpty()) {
      throw new BadInput(errors().stream().findFirst().orElse(name + " holds no levels"));
    }
    return levels;
  }

  /** The first error of each file that has one. */
  public List<String> errors() {
    return Stream.concat(problems.stream(), parsedLevels.stream())
        .flatMap(parsed -> parsed.firstError().stream())
        .toList();
  }
}
