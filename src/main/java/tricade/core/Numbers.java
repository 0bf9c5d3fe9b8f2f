package tricade.core;

import static tricade.language.Messages.msg;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;
import tricade.language.Message;

/** Clamping, and numbers as text that is the same in every locale. */
public final class Numbers {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

  private Numbers() {}

  public static double clamp(double value, double min, double max) {
    return value < min ? min : Math.min(value, max);
  }

  public static int clamp(int value, int min, int max) {
    return Math.max(min, Math.min(value, max));
  }

  /** A score or a count with more added. It stops at the largest number rather than wrap round. */
  public static int cappedSum(int total, long more) {
    return (int) Math.min(Integer.MAX_VALUE, total + more);
  }

  /** Moves towards a goal by at most one step. */
  public static double approach(double value, double goal, double step) {
    return Math.abs(goal - value) <= step ? goal : value + Math.copySign(step, goal - value);
  }

  public static double length(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  /** At most two decimals, and none that are zero. */
  public static String plain(double value) {
    return BigDecimal.valueOf(value)
        .setScale(2, RoundingMode.HALF_UP)
        .stripTrailingZeros()
        .toPlainString();
  }

  /** "1 level", "2 levels". */
  public static String count(int amount, String noun) {
    return amount + " " + noun + (amount == 1 ? "" : "s");
  }

  /** The key is a keyword of a file, or a word for the console. */
  public static double parse(String text, String key) {
    return parse(text, Message.verbatim(key));
  }

  /** An error names the value by that label. */
  public static double parse(String text, Message label) {
    if (!DECIMAL.matcher(text).matches()) {
      // Translators: %1$s names a value: an English keyword, or a label in the nominative such as
      // "the time". Nothing should agree with it: "%1$s: a number is needed...".
      throw new BadInput(msg("%1$s must be a number, not %2$s", label, BadInput.quote(text)));
    }
    return Double.parseDouble(text);
  }

  public static int parseWhole(String text, String key, int min, int max) {
    return parseWhole(text, Message.verbatim(key), min, max);
  }

  public static int parseWhole(String text, Message label, int min, int max) {
    double value = DECIMAL.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
    if (value != Math.rint(value) || value < min || value > max) {
      throw new BadInput(
          msg(
              // Translators: %1$s names a value: an English keyword, or a label in the nominative
              // such as "the time". Nothing should agree with it: "%1$s: a number is needed...".
              "%1$s must be a whole number from %2$d to %3$d, not %4$s",
              label, min, max, BadInput.quote(text)));
    }
    return (int) value;
  }

  /** With commas between the thousands. */
  public static String grouped(long value) {
    return String.format(Locale.US, "%,d", value);
  }

  /** A limit on a size, which is a whole number of MB or of KB. */
  public static Message bytes(long limit) {
    return limit % (1 << 20) == 0 ? msg("%d MB", limit >> 20) : msg("%d KB", limit >> 10);
  }
}
