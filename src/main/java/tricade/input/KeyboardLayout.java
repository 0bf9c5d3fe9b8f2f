package tricade.input;

import java.awt.event.KeyEvent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import tricade.core.Lazy;
import tricade.core.Resources;

/**
 * What is printed on each of the main keys. A key's position is named by the code that it has on a
 * US keyboard. Java cannot be asked for the layout, so it is guessed from the system's name for it,
 * and corrected by every key that is pressed. Safe on any thread.
 */
public final class KeyboardLayout {
  private record Known(String letters, List<String> names) {}

  private static final List<Known> KNOWN =
      Resources.entries("keyboards.txt").stream()
          .map(line -> List.of(line.split(" ", -1)))
          .map(words -> new Known(words.get(0), words.subList(1, words.size())))
          .toList();

  /**
   * In the order of the letters of a layout. Finding them loads AWT, which the launch must not wait
   * for.
   */
  static final Lazy<List<Integer>> POSITIONS =
      new Lazy<>(
          () ->
              KNOWN
                  .get(0)
                  .letters()
                  .chars()
                  .map(KeyEvent::getExtendedKeyCodeForChar)
                  .boxed()
                  .toList());

  /** The keys that have been pressed: the position of each code that the layout gave. */
  private final Map<Integer, Integer> seen = new HashMap<>();

  private Known system = KNOWN.get(0);
  private String letters = system.letters();
  private int changes;

  /** Takes the first of those names that is known, or else US. */
  public synchronized void assume(List<String> names) {
    Known named =
        names.stream()
            .flatMap(name -> KNOWN.stream().filter(known -> known.names().contains(name)))
            .findFirst()
            .orElse(KNOWN.get(0));
    if (!named.equals(system)) {
      system = named;
      change(named.letters());
    }
  }

  /** The key at that position has given that code, and without any modifier that character. */
  public synchronized void learn(int position, int code, char character) {
    int index = POSITIONS.get().indexOf(position);
    if (index < 0) {
      return;
    }
    char printed = Character.toLowerCase(character);
    // A French keyboard prints its digits too, and they are the plainer names.
    if (printed != letters.charAt(index)
        && !Character.isDigit(letters.charAt(index))
        && character != KeyEvent.CHAR_UNDEFINED
        && printed > ' ') {
      change(
          Stream.concat(Stream.of(system), KNOWN.stream())
              .map(Known::letters)
              .filter(other -> Character.isLetter(printed) && other.charAt(index) == printed)
              .findFirst()
              .orElse(letters.substring(0, index) + printed + letters.substring(index + 1)));
    }
    changes += Objects.equals(seen.put(code, position), position) ? 0 : 1;
  }

  /** Rises whenever an answer of this class may have changed. */
  public synchronized int changes() {
    return changes;
  }

  /** Empty for any but the main keys. */
  public synchronized Optional<String> label(int position) {
    int index = POSITIONS.get().indexOf(position);
    return index < 0
        ? Optional.empty()
        : Optional.of(Character.toString(Character.toUpperCase(letters.charAt(index))));
  }

  /**
   * The key that gives that code, if any does. A layout without Latin letters has them where US
   * does.
   */
  public synchronized OptionalInt positionOf(int code) {
    Integer known = seen.get(code);
    if (known != null) {
      return OptionalInt.of(known);
    }
    for (int index = 0; index < letters.length(); index++) {
      if (KeyEvent.getExtendedKeyCodeForChar(letters.charAt(index)) == code) {
        return OptionalInt.of(POSITIONS.get().get(index));
      }
    }
    int index = POSITIONS.get().indexOf(code);
    return index < 0
            || (code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z && !isLatin(letters.charAt(index)))
        ? OptionalInt.of(code)
        : OptionalInt.empty();
  }

  static boolean isLatin(char letter) {
    return Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
  }

  private void change(String newLetters) {
    letters = newLetters;
    seen.clear();
    changes++;
  }
}
