package tricade.bricks.level.text;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tricade.content.Problem;
import tricade.content.SourceLine;

/** The {@code >} that chats and mail put before each line that they quote. */
final class ChatQuote {
  private static final Pattern HEADING =
      Pattern.compile("(?i)(\\s*+>[>\\s]*+)\\[\\s*+bricks\\s*+]");

  private ChatQuote() {}

  /** The mark is also a capsule's symbol, so it goes only if every row has it. */
  static List<SourceLine> removedFrom(List<SourceLine> lines) {
    Matcher heading = HEADING.matcher("");
    for (int i = 0; i < lines.size(); i++) {
      if (heading.reset(lines.get(i).text()).lookingAt()) {
        String margin = heading.group(1);
        boolean throughout =
            lines.subList(i, lines.size()).stream()
                .allMatch(line -> line.text().isBlank() || isQuoted(line, margin));
        return throughout ? lines.stream().map(line -> without(margin, line)).toList() : lines;
      }
    }
    return lines;
  }

  /** Why the lines cannot be read, if their heading is still quoted. */
  static Optional<Problem> problemIn(List<SourceLine> lines) {
    return lines.stream()
        .filter(line -> line.text().contains(">") && HEADING.matcher(line.text()).lookingAt())
        .findFirst()
        .map(
            line ->
                Problem.error(
                    line.number(),
                    msg(
                        "only some lines are quoted with '>', as a chat does; remove the quote marks")));
  }

  /** A quoted blank line often loses the space after its mark. */
  private static boolean isQuoted(SourceLine line, String margin) {
    return line.text().startsWith(margin) || line.text().equals(margin.stripTrailing());
  }

  private static SourceLine without(String margin, SourceLine line) {
    return isQuoted(line, margin)
        ? new SourceLine(
            line.number(), line.text().substring(Math.min(margin.length(), line.text().length())))
        : line;
  }
}
