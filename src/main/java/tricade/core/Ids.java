package tricade.core;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The lower-case names by which files and the console know enum constants. */
public final class Ids {
  private static final int MOST_LISTED = 16;

  private Ids() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The name as a label: {@code EXTRA_BALL} becomes "Extra ball". */
  public static String label(Enum<?> constant) {
    return label(of(constant));
  }

  /** The same for a name in lower case, which must not be empty. */
  public static String label(String id) {
    int first = id.offsetByCodePoints(0, 1);
    return id.substring(0, first).toUpperCase(Locale.ROOT) + id.substring(first).replace('_', ' ');
  }

  public static List<String> all(List<? extends Enum<?>> constants) {
    return constants.stream().map(Ids::of).toList();
  }

  public static <E extends Enum<E>> E parse(String word, String noun, List<E> choices) {
    return find(word.replace(' ', '_'), noun, choices, Ids::of);
  }

  /** The choice of that name in any letter case; the error suggests the nearest. */
  public static <T> T find(String word, String noun, List<T> choices, Function<T, String> name) {
    for (T choice : choices) {
      if (name.apply(choice).equalsIgnoreCase(word)) {
        return choice;
      }
    }
    throw unknown(word, noun, choices.stream().map(name).toList());
  }

  public static BadInput unknown(String word, String noun, List<String> names) {
    String hint =
        Spelling.nearest(word, names)
            .map(near -> "; did you mean '" + near + "'?")
            .orElse(
                names.isEmpty() || names.size() > MOST_LISTED
                    ? ""
                    : "; choose from " + String.join(", ", names));
    return new BadInput("unknown " + noun + " " + BadInput.quote(word) + hint);
  }
}
