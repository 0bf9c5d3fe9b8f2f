package tricade.content;

import static tricade.language.Messages.msg;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.language.Message;

/**
 * What came of reading one level.
 *
 * @param file where it was read from, as messages name it
 * @param level the level, unless there was an error
 * @param problems faults of the text itself
 */
public record Parsed<T>(
    ContentType<T> type, String file, @Nullable T level, List<Problem> problems, Lines lines) {
  /** How the names of files inside the jar begin. */
  public static final String SHIPPED = "shipped:";

  public static <T> Parsed<T> failed(ContentType<T> type, String file, Problem error) {
    return withoutLevel(type, file, List.of(error));
  }

  /** A level that comes from no file. */
  public static <T> Parsed<T> of(ContentType<T> type, T level) {
    return new Parsed<>(type, "", level, List.of(), Lines.UNKNOWN);
  }

  /** For a file that holds no level, such as a pack's index. */
  public static <T> Parsed<T> withoutLevel(
      ContentType<T> type, String file, List<Problem> problems) {
    return new Parsed<>(type, file, null, problems, Lines.UNKNOWN);
  }

  /** Whether the level is a file of its own on disk, rather than in the jar or in a larger file. */
  public boolean editable() {
    return !file.startsWith(SHIPPED) && type.owns(FileNames.lastPart(file));
  }

  /** The level's name, or else its file's. */
  public String title() {
    return level != null && !type.name(level).isEmpty() ? type.name(level) : FileNames.stem(file);
  }

  /** Faults of the text and of the design, in the order of their lines. */
  public List<Problem> findings() {
    List<Problem> design = level == null ? List.of() : type.inspect(level, lines);
    return Stream.concat(problems.stream(), design.stream())
        .sorted(Comparator.comparingInt(Problem::line))
        .toList();
  }

  /** For a pack's list. Editing reads the file again. */
  public Parsed<T> withoutComments() {
    return level == null
        ? this
        : new Parsed<>(type, file, type.withoutComments(level), problems, lines);
  }

  public Optional<Message> firstErrorMessage() {
    return problems.stream().filter(Problem::isError).findFirst().map(error -> error.in(file));
  }

  public T levelOrThrow() {
    if (level == null) {
      throw new BadInput(firstErrorMessage().orElseThrow());
    }
    return level;
  }

  /** The same, for a caller that takes only that kind. Throws a {@link BadInput} for another. */
  @SuppressWarnings("unchecked") // Equal types hold the same class of level.
  public <U> Parsed<U> as(ContentType<U> wanted) {
    if (!wanted.equals(type)) {
      // Translators: %2$s is an ending, such as ".stage".
      throw new BadInput(msg("%1$s is no %2$s file", file, wanted.ending()));
    }
    return (Parsed<U>) this;
  }
}
