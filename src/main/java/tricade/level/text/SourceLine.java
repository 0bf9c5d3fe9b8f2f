package tricade.level.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.core.Text;
import tricade.level.Extras;

/** A line of a file, with its number. */
record SourceLine(int number, String text) {
  private static final Pattern PAIR =
      Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_ .-]{0,60}+)\\t*+[:=](.*)", Pattern.DOTALL);

  static List<SourceLine> split(String text) {
    List<SourceLine> lines = new ArrayList<>();
    text.lines().forEach(line -> lines.add(new SourceLine(lines.size() + 1, line)));
    return lines;
  }

  /** The text as {@code key: value}, with the key in lower case and underscores for its spaces. */
  static Optional<Extras.Pair> pair(String text) {
    Matcher matcher = PAIR.matcher(text);
    return matcher.matches()
        ? Optional.of(new Extras.Pair(key(matcher.group(1)), Text.oneLine(matcher.group(2))))
        : Optional.empty();
  }

  static String key(String typed) {
    return typed.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
  }
}
