package tricade.level;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;

/**
 * What came of reading one level.
 *
 * @param file where it was read from, as messages name it
 * @param level the level, unless there was an error
 * @param problems faults of the text itself
 */
public record ParsedLevel(String file, @Nullable Level level, List<Problem> problems, Lines lines) {
  /** Where the level stands in its file: the line of its heading, and of each row of both grids. */
  public record Lines(int heading, List<Integer> bricks, List<Integer> capsules) {
    public static final Lines UNKNOWN = new Lines(1, List.of(), List.of());
  }

  /** How the names of files inside the jar begin. */
  public static final String SHIPPED = "shipped:";

  private static final int MOST_LISTED_KEYS = 100;

  public static ParsedLevel failed(String file, Problem error) {
    return new ParsedLevel(file, null, List.of(error), Lines.UNKNOWN);
  }

  /** Whether the level is a file of its own on disk, rather than in the jar or in a larger file. */
  public boolean editable() {
    return !file.startsWith(SHIPPED)
        && FileNames.isLevel(
            file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1));
  }

  /** The level's name, or else its file's. */
  public String title() {
    return level != null && !level.name().isEmpty() ? level.name() : FileNames.stem(file);
  }

  /** Faults of the text and of the design, in the order of their lines. */
  public List<Problem> findings() {
    List<Problem> design = level == null ? List.of() : LevelCheck.inspect(level, lines);
    return Stream.concat(problems.stream(), design.stream())
        .sorted(Comparator.comparingInt(Problem::line))
        .toList();
  }

  /** For a pack's list, which must not hold megabytes of comments. Editing reads the file again. */
  public ParsedLevel withoutComments() {
    return level == null
        ? this
        : new ParsedLevel(
            file,
            new Level(
                level.name(),
                level.author(),
                level.rules(),
                level.layout(),
                new Extras(
                    level.extras().unknownKeys().stream().limit(MOST_LISTED_KEYS).toList(),
                    List.of())),
            problems,
            lines);
  }

  public Optional<String> firstError() {
    return problems.stream()
        .filter(Problem::isError)
        .findFirst()
        .map(error -> error.describe(file));
  }

  public Level levelOrThrow() {
    if (level == null) {
      throw new BadInput(firstError().orElseThrow());
    }
    return level;
  }
}
