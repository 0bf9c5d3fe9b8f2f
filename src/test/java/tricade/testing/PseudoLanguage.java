package tricade.testing;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.gfx.PixelFont;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.language.Translation;

/**
 * English with accents, in brackets, and 40% wider in the pixel font: "Play again" becomes "[Plááy
 * áágáín]". What a screen shows without these marks was never translated.
 */
public final class PseudoLanguage implements Translation {
  public static final double GROWTH = 1.4;

  private static final String PLAIN = "aeiouAEIOU";
  private static final String ACCENTED = "áéíöüÁÉÍÖÜ";
  private static final Pattern PLACEHOLDER =
      Pattern.compile("%(\\d+\\$)?[-+,0#]*\\d*(\\.\\d+)?([tT][a-zA-Z]|[a-zA-Z%])|\\{\\w+}");

  /** Does that in the pseudo-language, and goes back to English. */
  public static void during(Runnable action) {
    Messages.use(new PseudoLanguage());
    try {
      action.run();
    } finally {
      Messages.use(Translation.english(Locale.US));
    }
  }

  @Override
  public Locale locale() {
    return Locale.GERMANY;
  }

  @Override
  public String find(Message message) {
    String plural = message.plural();
    return widened(plural == null || message.count() == 1 ? message.singular() : plural);
  }

  /** Letters are doubled evenly along the text, so that it wraps as longer words would. */
  private static String widened(String english) {
    String words = PLACEHOLDER.matcher(english).replaceAll("");
    double missing = (GROWTH - 1) * PixelFont.width(words) - PixelFont.width("[]") - 1;
    long letters = words.chars().filter(Character::isLetter).count();
    StringBuilder wide = new StringBuilder("[");
    Matcher placeholder = PLACEHOLDER.matcher(english);
    int seen = 0;
    int added = 0;
    int at = 0;
    while (at < english.length()) {
      if (placeholder.region(at, english.length()).lookingAt()) {
        wide.append(placeholder.group());
        at = placeholder.end();
        continue;
      }
      char plain = english.charAt(at++);
      char shown = PLAIN.indexOf(plain) < 0 ? plain : ACCENTED.charAt(PLAIN.indexOf(plain));
      wide.append(shown);
      added += PixelFont.width(String.valueOf(shown)) - PixelFont.width(String.valueOf(plain));
      if (Character.isLetter(plain)) {
        seen++;
        while (added < missing * seen / letters) {
          wide.append(shown);
          added += PixelFont.width(String.valueOf(shown)) + 1;
        }
      }
    }
    return wide.append(']').toString();
  }
}
