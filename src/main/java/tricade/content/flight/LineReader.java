package tricade.content.flight;

import static tricade.language.Messages.msg;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.core.BadInput;
import tricade.core.Ids;

/**
 * One line that is being read: words in their order, and settings as {@code key=value} in any
 * order. Every method throws a {@link BadInput} for a mistake.
 */
public final class LineReader {
  private static final Pattern NUMBER = Pattern.compile("[-+.]?\\d.*");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  /** "#1" may be part of a name. */
  private static final Pattern COMMENT = Pattern.compile(" (#(?!\\d)|//).*");

  private static final Pattern NAME = Pattern.compile("\\p{L}[\\p{L}\\p{N}_-]{0,31}");

  private final Deque<String> words = new ArrayDeque<>();
  private final Map<String, String> settings = new LinkedHashMap<>();

  /** The values that this kind of line has, which are those that its reader has asked for. */
  private final List<Field> fields = new ArrayList<>();

  public LineReader(String text) {
    String spaced = SPACES.matcher(text.strip()).replaceAll(" ");
    for (String part :
        COMMENT
            .matcher(spaced)
            .replaceFirst("")
            .replace(" =", "=")
            .replace("= ", "=")
            .split(" ", -1)) {
      int sign = part.indexOf('=');
      if (sign < 0) {
        words.add(part);
      } else if (words.isEmpty()) {
        // As in "checkpoint = 100".
        words.addAll(List.of(part.split("=", -1)));
      } else if (settings.put(
              part.substring(0, sign).toLowerCase(Locale.ROOT), bare(part.substring(sign + 1)))
          != null) {
        throw new BadInput(msg("%s is set twice", BadInput.quote(part.substring(0, sign))));
      }
    }
  }

  /** The comment at the end of that line, with the space before it; or nothing. */
  public static String comment(String text) {
    Matcher comment = COMMENT.matcher(text.strip().replace('\t', ' '));
    return comment.find() ? comment.group() : "";
  }

  /** Those that have been asked for so far. */
  public List<Field> fields() {
    return List.copyOf(fields);
  }

  public boolean hasWord() {
    return !words.isEmpty();
  }

  /** Whether the next word is a number, or at least begins as one. */
  public boolean hasNumber() {
    return hasWord() && NUMBER.matcher(words.element()).matches();
  }

  /** The next word, in lower case. The key says what is missing if there is none. */
  public String word(String key) {
    return word(Setting.name(key, ""));
  }

  private String take(String key) {
    if (words.isEmpty()) {
      throw new BadInput(ValueNames.missing(key));
    }
    return bare(words.remove()).toLowerCase(Locale.ROOT);
  }

  /** The next word, as that value. */
  public <V> V word(Setting<V> setting) {
    String typed = take(setting.key());
    fields.add(new Field(setting, false, typed));
    return setting.reader().apply(typed);
  }

  public <V> V wordOrUsual(Setting<V> setting) {
    return hasWord() ? word(setting) : leftOut(setting);
  }

  public <V> V numberOrUsual(Setting<V> setting) {
    return hasNumber() ? word(setting) : leftOut(setting);
  }

  /** The next word, as the name of what that keyword defines. */
  public String name(String keyword) {
    String name = word(keyword + "'s name");
    if (!NAME.matcher(name).matches()) {
      throw new BadInput(
          msg(
              // Translators: %1$s is an English keyword: path, attack or boss. Word it as "the name
              // after %1$s".
              "a %1$s's name is one word of up to 32 letters, digits, - and _ that begins with a letter, not %2$s",
              keyword, BadInput.quote(name)));
    }
    return name;
  }

  /** All the words that are left, as they were typed. */
  public String rest() {
    String rest = String.join(" ", words);
    words.clear();
    fields.add(new Field(Setting.text("text"), false, rest));
    return rest;
  }

  public <V> V get(Setting<V> setting) {
    String value = settings.get(setting.key());
    if (fields.stream().noneMatch(field -> field.keyed() && field.key().equals(setting.key()))) {
      fields.add(new Field(setting, true, value == null ? "" : value));
    }
    return value == null ? setting.usual() : setting.reader().apply(value);
  }

  /** Refuses whatever has not been read. */
  public void finish() {
    List<String> asked = fields.stream().filter(Field::keyed).map(Field::key).toList();
    for (String key : settings.keySet()) {
      if (!asked.contains(key)) {
        throw Ids.unknown(key, quoted -> msg("unknown setting %s", quoted), asked);
      }
    }
    if (hasWord()) {
      String extra = BadInput.quote(words.element());
      throw new BadInput(
          asked.isEmpty()
              ? msg("%s is one word too many", extra)
              : msg("%s is one word too many; a setting is written as key=value", extra));
    }
  }

  private <V> V leftOut(Setting<V> setting) {
    fields.add(new Field(setting, false, ""));
    return setting.usual();
  }

  /** Without the comma or colon that people put after a word. */
  private static String bare(String word) {
    return word.length() > 1 && ",;:".indexOf(word.charAt(word.length() - 1)) >= 0
        ? word.substring(0, word.length() - 1)
        : word;
  }
}
