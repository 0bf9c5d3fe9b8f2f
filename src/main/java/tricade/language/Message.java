package tricade.language;

import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A text for people that has not been put into a language yet. Rules, declarations and errors hold
 * these, so that a screen can show them in the player's language and the console in English. They
 * are made by {@link Messages}.
 *
 * @param context tells apart texts that are alike only in English; else empty
 * @param singular the English, with the placeholders of {@link String#format} if there are values
 * @param plural the English for a count other than 1, if the text depends on one
 * @param values what fills the placeholders; a message among them is put into the same language
 */
public record Message(
    String context, String singular, @Nullable String plural, long count, List<Object> values) {
  private static final Translation PLAIN = Translation.english(Locale.US);
  private static final String AS_IT_IS = "%s";

  /** A text that is the same in every language, such as a user's own. */
  public static Message verbatim(String text) {
    return new Message("", AS_IT_IS, null, 0, List.of(text));
  }

  /** In the player's language. */
  public String shown() {
    return in(Messages.translation());
  }

  /** For the command line, the console and files. */
  public String english() {
    return in(PLAIN);
  }

  @Override
  public String toString() {
    return english();
  }

  private String in(Translation translation) {
    String wording = singular.equals(AS_IT_IS) ? null : translation.find(this);
    if (wording != null) {
      try {
        return filled(wording, translation);
      } catch (IllegalFormatException wrongPlaceholders) {
        // A slip in somebody's translation costs only this one text.
      }
    }
    return filled(plural == null || count == 1 ? singular : plural, translation);
  }

  private String filled(String wording, Translation translation) {
    return values.isEmpty()
        ? wording
        : String.format(
            translation.locale(),
            wording,
            values.stream()
                .map(value -> value instanceof Message inner ? inner.in(translation) : value)
                .toArray());
  }
}
