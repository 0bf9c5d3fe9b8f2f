package tricade.language;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Marks texts for translation. {@code tr} gives a text in the player's language now, and {@code
 * msg} a {@link Message} to be shown later. The English has to be a literal, since {@code
 * po/update.sh} collects it from the source.
 */
public final class Messages {
  private static volatile Translation translation = Translation.english(Locale.US);

  private Messages() {}

  public static void use(Translation chosen) {
    translation = chosen;
  }

  /** How the player's language writes numbers and dates. */
  public static Locale locale() {
    return translation.locale();
  }

  static Translation translation() {
    return translation;
  }

  public static String tr(String english, Object... values) {
    return msg(english, values).shown();
  }

  /** See {@link #msgc}. */
  public static String trc(String context, String english, Object... values) {
    return msgc(context, english, values).shown();
  }

  /** See {@link #msgn}. */
  public static String trn(String singular, String plural, long count, Object... more) {
    return msgn(singular, plural, count, more).shown();
  }

  public static Message msg(String english, Object... values) {
    return msgc("", english, values);
  }

  /** A text that means something else elsewhere: the "Save" of a goalkeeper, and of a file. */
  public static Message msgc(String context, String english, Object... values) {
    return new Message(context, english, null, 0, List.of(values));
  }

  /** A text that depends on a count. The count is its first value, and the others follow. */
  public static Message msgn(String singular, String plural, long count, Object... more) {
    return new Message(
        "", singular, plural, count, Stream.concat(Stream.of(count), Stream.of(more)).toList());
  }
}
