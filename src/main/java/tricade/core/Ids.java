package tricade.core;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import tricade.language.Message;

/** The lower-case names by which files and the console know enum constants. */
public final class Ids {
  private static final int MOST_LISTED = 16;

  /**
   * Words the error for a name that is not among the choices. Where a method takes a key instead,
   * that is a keyword of a file or a word for the console, and is never translated.
   */
  public interface Unknown {
    Message name(String quoted);
  }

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

  public static <E extends Enum<E>> E parse(String word, String key, List<E> choices) {
    return parse(word, ofKey(key), choices);
  }

  public static <E extends Enum<E>> E parse(String word, Unknown unknown, List<E> choices) {
    return find(word.replace(' ', '_'), unknown, choices, Ids::of);
  }

  public static <T> T find(String word, String key, List<T> choices, Function<T, String> name) {
    return find(word, ofKey(key), choices, name);
  }

  /** The choice of that name in any letter case; the error suggests the nearest. */
  public static <T> T find(
      String word, Unknown unknown, List<T> choices, Function<T, String> name) {
    for (T choice : choices) {
      if (name.apply(choice).equalsIgnoreCase(word)) {
        return choice;
      }
    }
    throw unknown(word, unknown, choices.stream().map(name).toList());
  }

  public static BadInput unknown(String word, String key, List<String> names) {
    return unknown(word, ofKey(key), names);
  }

  public static BadInput unknown(String word, Unknown unknown, List<String> names) {
    Message error = unknown.name(BadInput.quote(word));
    Optional<String> near = Spelling.nearest(word, names);
    if (near.isPresent()) {
      return new BadInput(suggesting(error, near.get()));
    } else if (names.isEmpty() || names.size() > MOST_LISTED) {
      return new BadInput(error);
    }
    // Translators: %1$s is a whole error, and %2$s a list of keywords.
    return new BadInput(msg("%1$s; choose from %2$s", error, String.join(", ", names)));
  }

  public static Message suggesting(Message error, String meant) {
    // Translators: %1$s is a whole error, and %2$s a keyword or a name.
    return msg("%1$s; did you mean '%2$s'?", error, meant);
  }

  private static Unknown ofKey(String key) {
    // Translators: %1$s is an English keyword of a file, such as "side", and %2$s what was typed
    // for it. Word it as "unknown value %2$s for %1$s".
    return quoted -> msg("unknown %1$s %2$s", key, quoted);
  }
}
