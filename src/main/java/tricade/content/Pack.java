package tricade.content;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.language.Message;

/**
 * Levels of one kind in the order they are played, broken ones included.
 *
 * @param problems faults of the pack itself, each with its file
 */
public record Pack<T>(
    ContentType<T> type,
    String name,
    String author,
    List<Parsed<T>> parsedLevels,
    List<Parsed<T>> problems,
    PackIndex.About about) {
  /** No kind of level allows more. */
  public static final int MAX_LEVELS = 10_000;

  /** One without description, cover or song. */
  public Pack(
      ContentType<T> type,
      String name,
      String author,
      List<Parsed<T>> parsedLevels,
      List<Parsed<T>> problems) {
    this(type, name, author, parsedLevels, problems, PackIndex.About.NONE);
  }

  /** A level on its own. */
  public static <T> Pack<T> of(Parsed<T> parsed) {
    return new Pack<>(parsed.type(), parsed.title(), "", List.of(parsed), List.of());
  }

  /** Levels that come from no file. */
  public static <T> Pack<T> of(ContentType<T> type, String name, List<T> levels) {
    return new Pack<>(
        type,
        name,
        "",
        levels.stream()
            .map(level -> new Parsed<>(type, name, level, List.of(), Lines.UNKNOWN))
            .toList(),
        List.of());
  }

  /** A pack that could not be read at all. */
  public static <T> Pack<T> failed(ContentType<T> type, String name, String file, Message cause) {
    return new Pack<>(
        type, name, "", List.of(), List.of(Parsed.failed(type, file, Problem.error(1, cause))));
  }

  /** The levels that could be read, each with a name. */
  public List<T> levels() {
    return parsedLevels.stream()
        .filter(parsed -> parsed.level() != null)
        .map(parsed -> type.withName(parsed.levelOrThrow(), parsed.title()))
        .toList();
  }

  /** The levels that could be read; with none, the first error. */
  public List<T> levelsOrThrow() {
    List<T> levels = levels();
    if (levels.isEmpty()) {
      throw new BadInput(errorMessages().stream().findFirst().orElse(type.term().noneIn(name)));
    }
    return levels;
  }

  /** As a run carries it. Throws its first error if no level can be played. */
  public RunContent carried() {
    return type.carried(name, levelsOrThrow()).withSong(Songs.find(about.song()).orElse(""));
  }

  /** The level that stands for it, if it names one that could be read. */
  public Optional<T> cover() {
    return parsedLevels.stream()
        .filter(parsed -> parsed.level() != null && about.isCover(parsed.file()))
        .findFirst()
        .map(Parsed::levelOrThrow);
  }

  /**
   * One of its levels as a pack of its own. Saved runs and boards go by a pack's name, so a level
   * whose title an earlier one has is told apart by its file.
   */
  public Pack<T> single(Parsed<T> parsed) {
    boolean taken =
        parsedLevels.stream()
            .takeWhile(other -> !other.equals(parsed))
            .anyMatch(other -> other.title().equals(parsed.title()));
    return new Pack<>(
        type,
        parsed.title() + (taken ? " (" + FileNames.stem(parsed.file()) + ")" : ""),
        "",
        List.of(parsed),
        List.of());
  }

  /** How many can be played, in English: "3 stages". */
  public String size() {
    return type.term().count(levels().size()).english();
  }

  /** The first error of each file that has one. */
  public List<Message> errorMessages() {
    return Stream.concat(problems.stream(), parsedLevels.stream())
        .flatMap(parsed -> parsed.firstErrorMessage().stream())
        .toList();
  }

  /** The same in English, for the command line. */
  public List<String> errors() {
    return errorMessages().stream().map(Message::english).toList();
  }

  /** With only some of the levels that could be read, by their indexes among those. */
  public Pack<T> keeping(IntPredicate test) {
    List<Parsed<T>> read = parsedLevels.stream().filter(parsed -> parsed.level() != null).toList();
    return new Pack<>(
        type,
        name,
        author,
        IntStream.range(0, read.size()).filter(test).mapToObj(read::get).toList(),
        problems,
        about);
  }
}
