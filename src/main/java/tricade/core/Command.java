package tricade.core;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * A console command.
 *
 * @param arguments how help shows what follows the name
 * @param choices what Tab offers for the first argument
 */
public record Command(
    String name, String arguments, String summary, Supplier<List<String>> choices, Parser parser) {
  /**
   * Checks the arguments without acting, so that a bad command is an error even when a good one
   * would do nothing.
   */
  public interface Parser {
    Task parse(List<String> arguments);
  }

  /** Acts, and returns what there is to say, often nothing. */
  public interface Task {
    String perform();
  }

  public static Command plain(String name, String summary, Task task) {
    return withWords(name, "", 0, summary, List::of, words -> task);
  }

  /** A command whose argument is the rest of the line. */
  public static Command withText(
      String name,
      String arguments,
      String summary,
      Supplier<List<String>> choices,
      Function<String, Task> parser) {
    return new Command(
        name,
        arguments,
        summary,
        choices,
        words -> {
          if (words.isEmpty()) {
            throw usage(name, arguments);
          }
          return parser.apply(String.join(" ", words));
        });
  }

  public static Command withWords(
      String name,
      String arguments,
      int count,
      String summary,
      Supplier<List<String>> choices,
      Parser parser) {
    return new Command(
        name,
        arguments,
        summary,
        choices,
        words -> {
          if (words.size() != count) {
            throw usage(name, arguments);
          }
          return parser.parse(words);
        });
  }

  /** A command whose argument is one of an enum's constants. */
  public static <E extends Enum<E>> Command withChoice(
      String name, String noun, String summary, List<E> choices, Function<E, String> task) {
    return withText(
        name,
        noun.toUpperCase(Locale.ROOT),
        summary,
        () -> Ids.all(choices),
        word -> {
          E choice = Ids.parse(word, noun, choices);
          return () -> task.apply(choice);
        });
  }

  /** {@code level N}, for a game whose levels have only numbers. */
  public static Command numberedLevel(int last, IntConsumer load) {
    return withText(
        "level",
        "N",
        "Starts that level",
        List::of,
        word -> {
          int level = Numbers.parseWhole(word, "the level", 1, last);
          return () -> {
            load.accept(level);
            return "";
          };
        });
  }

  public Command withParser(Parser other) {
    return new Command(name, arguments, summary, choices, other);
  }

  private static BadInput usage(String name, String arguments) {
    return new BadInput(("usage: " + name + " " + arguments).strip());
  }
}
