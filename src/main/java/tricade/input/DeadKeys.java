package tricade.input;

import java.awt.event.KeyEvent;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Puts an accent on the letter that follows it. X11 and macOS leave that to an input method, which
 * the game window does without; Windows has done it already, and its letters pass unchanged.
 */
public final class DeadKeys {
  /** An accent on its own, and as the mark that combines with a letter. */
  private record Accent(char alone, char mark) {}

  private static final Map<Integer, Accent> ACCENTS =
      Map.ofEntries(
          Map.entry(KeyEvent.VK_DEAD_GRAVE, new Accent('`', '\u0300')),
          Map.entry(KeyEvent.VK_DEAD_ACUTE, new Accent('´', '\u0301')),
          Map.entry(KeyEvent.VK_DEAD_CIRCUMFLEX, new Accent('^', '\u0302')),
          Map.entry(KeyEvent.VK_DEAD_TILDE, new Accent('~', '\u0303')),
          Map.entry(KeyEvent.VK_DEAD_MACRON, new Accent('¯', '\u0304')),
          Map.entry(KeyEvent.VK_DEAD_BREVE, new Accent('˘', '\u0306')),
          Map.entry(KeyEvent.VK_DEAD_ABOVEDOT, new Accent('˙', '\u0307')),
          Map.entry(KeyEvent.VK_DEAD_DIAERESIS, new Accent('¨', '\u0308')),
          Map.entry(KeyEvent.VK_DEAD_ABOVERING, new Accent('°', '\u030A')),
          Map.entry(KeyEvent.VK_DEAD_DOUBLEACUTE, new Accent('˝', '\u030B')),
          Map.entry(KeyEvent.VK_DEAD_CARON, new Accent('ˇ', '\u030C')),
          Map.entry(KeyEvent.VK_DEAD_CEDILLA, new Accent('¸', '\u0327')),
          Map.entry(KeyEvent.VK_DEAD_OGONEK, new Accent('˛', '\u0328')));

  private @Nullable Accent waiting;

  static Optional<Character> accentOf(int code) {
    return Optional.ofNullable(ACCENTS.get(code)).map(Accent::alone);
  }

  public void pressed(int code) {
    waiting = ACCENTS.getOrDefault(code, waiting);
  }

  /** The character that is meant. A space gives the accent itself. */
  public char typed(char character) {
    Accent accent = waiting;
    waiting = null;
    if (accent == null) {
      return character;
    }
    String joined = Normalizer.normalize("" + character + accent.mark(), Normalizer.Form.NFC);
    return character == ' ' ? accent.alone() : joined.length() == 1 ? joined.charAt(0) : character;
  }
}
