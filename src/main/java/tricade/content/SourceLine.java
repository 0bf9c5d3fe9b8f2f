package tricade.content;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.core.Text;

/** A line of a file, with its number. */
public record SourceLine(int number, String text) {
  /** A header line. */
  public record Pair(String key, String value) {}

  private static final Pattern PAIR =
      Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_ .-]{0,60}+)\\t*+[:=](.*)", Pattern.DOTALL);

  public static List<SourceLine> split(String text) {
    List<SourceLine> lines = new ArrayList<>();
    text.lines().forEach(line -> lines.add(new SourceLine(lines.size() + 1, line)));
    return lines;
  }

  /** The text as {@code key: value}, with the key in lower case and underscores for its spaces. */
  public static Optional<Pair> pair(String text) {
    Matcher matcher = PAIR.matcher(text);
    return matcher.matches()
        ? Optional.of(new Pair(key(matcher.group(1)), Text.oneLine(matcher.group(2))))
        : Optional.empty();
  }

  public static String key(String typed) {
    return typed.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
  }

  /** A chat wraps a file in lines of backticks, and may join the last to the last line. */
  public static List<SourceLine> withoutCodeFence(List<SourceLine> lines) {
    return lines.stream()
        .filter(line -> !line.text().contains("```") || !line.text().strip().matches("```\\w*"))
        .map(
            line ->
                line.text().contains("```")
                    ? new SourceLine(
                        line.number(), line.text().replaceAll("^\\s*+```|^([^:]*)```\\s*$", "$1"))
                    : line)
        .toList();
  }
}
