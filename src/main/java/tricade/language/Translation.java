package tricade.language;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The texts of one language, found by their English. */
public interface Translation {
  /** English, with numbers and dates as that place writes them. */
  static Translation english(Locale locale) {
    return new Translation() {
      @Override
      public Locale locale() {
        return locale;
      }

      @Override
      public @Nullable String find(Message message) {
        return null;
      }
    };
  }

  /** How numbers and dates are written. */
  Locale locale();

  /** The message's wording, with its placeholders still in it; null if it is not translated. */
  @Nullable String find(Message message);
}
