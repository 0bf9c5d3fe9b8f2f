package tricade.content.flight;

import static tricade.language.Messages.msg;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.core.Bounds;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.language.Labelled;

/**
 * One value of a line: its name, what it is if the line leaves it out, and how it is read and
 * written. Files leave usual values out, so changing one changes the format.
 *
 * @param reader throws a {@link BadInput} that gives the range
 */
public record Setting<V>(
    String key, V usual, Function<String, V> reader, Function<V, String> writer, Range range) {
  private static final Pattern DASH = Pattern.compile("[\u2212\u2013\u2014]");
  private static final Pattern SECONDS_MARK = Pattern.compile("(?<=\\d)[sS]$");
  private static final int DECIMALS = 4;
  private static final Pattern CLOCK = Pattern.compile("(\\d{1,3}):([0-5]\\d(?:[.,]\\d*)?)");
  private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2},\\d{3}");
  private static final String NONE = "none";

  public static Setting<Double> number(String key, double min, double max, double usual) {
    return new Setting<>(
        key,
        usual,
        text -> parse(key, text, new Bounds(min, max)),
        value -> rounded(value).toPlainString(),
        new Range.Numeric(new Bounds(min, max), false));
  }

  public static Setting<Integer> whole(String key, int min, int max, int usual) {
    return new Setting<>(
        key,
        usual,
        text -> Numbers.parseWhole(typed(key, text, max), ValueNames.label(key), min, max),
        Object::toString,
        new Range.Numeric(new Bounds(min, max), true));
  }

  /** A time, which is written in seconds or as 1:30, and kept in ticks. */
  public static Setting<Integer> seconds(String key, double min, double max, double usual) {
    return new Setting<>(
        key,
        Ticks.of(usual),
        text -> Ticks.of(parse(key, inSeconds(text), new Bounds(min, max))),
        ticks -> Numbers.plain(ticks * Ticks.SECONDS),
        new Range.Numeric(new Bounds(min, max), false));
  }

  public static <E extends Enum<E> & Labelled> Setting<E> choice(String key, E usual) {
    return choice(key, usual, List.of(usual.getDeclaringClass().getEnumConstants()));
  }

  public static <E extends Enum<E> & Labelled> Setting<E> choice(
      String key, E usual, List<E> choices) {
    return new Setting<>(
        key,
        usual,
        text -> Ids.parse(text, key, choices),
        Ids::of,
        Range.Words.of(Range.Words.entries(choices).toList()));
  }

  /** One of those, or usually none. */
  public static <E extends Enum<E> & Labelled> Setting<Optional<E>> optional(
      String key, List<E> choices) {
    return new Setting<>(
        key,
        Optional.empty(),
        text ->
            text.equalsIgnoreCase(NONE)
                ? Optional.empty()
                : Optional.of(Ids.parse(text, key, choices)),
        value -> value.map(Ids::of).orElse(NONE),
        Range.Words.of(
            Stream.concat(Stream.of(Map.entry(NONE, msg("None"))), Range.Words.entries(choices))
                .toList()));
  }

  /** Written as yes or no, and usually no. */
  public static Setting<Boolean> flag(String key) {
    return new Setting<>(
        key,
        false,
        text -> Ids.find(text, key, List.of("no", "yes"), word -> word).equals("yes"),
        on -> on ? "yes" : "no",
        Range.Words.of(List.of(Map.entry("no", msg("No")), Map.entry("yes", msg("Yes")))));
  }

  /** The name of something that is looked up later. */
  public static Setting<String> name(String key, String usual) {
    return new Setting<>(
        key, usual, text -> text.toLowerCase(Locale.ROOT), name -> name, Range.ANY);
  }

  /** Words that are kept as they were typed. */
  static Setting<String> text(String key) {
    return new Setting<>(key, "", text -> text, text -> text, Range.ANY);
  }

  public String usualText() {
    return writer.apply(usual);
  }

  /** That value as files write it. Throws a {@link BadInput} that gives the range. */
  public String tidied(String typed) {
    return writer.apply(reader.apply(typed));
  }

  private static double parse(String key, String text, Bounds bounds) {
    double value = Numbers.parse(typed(key, text, bounds.max()), ValueNames.label(key));
    if (!bounds.contains(value)) {
      throw new BadInput(
          msg(
              // Translators: %1$s names a value: an English keyword, or a label in the nominative
              // such as "the time". Nothing should agree with it: "%1$s: a number is needed...".
              "%1$s must be from %2$s to %3$s, not %4$s",
              ValueNames.label(key),
              Numbers.plain(bounds.min()),
              Numbers.plain(bounds.max()),
              BadInput.quote(text)));
    }
    // Rounded as it will be written, so that a run plays what it stores.
    return rounded(value).doubleValue();
  }

  /**
   * A number as keyboards and word processors give it, with a decimal comma or a long minus sign.
   */
  private static String typed(String key, String text, double max) {
    String plain = DASH.matcher(text).replaceAll("-");
    if (max >= 1000 && THOUSANDS.matcher(plain).matches()) {
      throw new BadInput(
          msg(
              // Translators: %1$s names a value, as a keyword or a label in the nominative; %2$s is
              // what was typed, such as '1,200'.
              "%1$s %2$s can be read in two ways; write %3$s or %4$s",
              ValueNames.label(key),
              BadInput.quote(text),
              plain.replace(",", ""),
              plain.replace(',', '.')));
    }
    return plain.replace(',', '.');
  }

  private static String inSeconds(String text) {
    Matcher clock = CLOCK.matcher(text);
    return clock.matches()
        ? Double.toString(
            60 * Integer.parseInt(clock.group(1))
                + Double.parseDouble(clock.group(2).replace(',', '.')))
        : SECONDS_MARK.matcher(text).replaceFirst("");
  }

  private static BigDecimal rounded(double value) {
    return BigDecimal.valueOf(value).setScale(DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
  }
}
