package tricade.console;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import tricade.core.BadInput;

/**
 * Reads a text's statements one at a time, so that a long script costs no more memory than its
 * text.
 */
final class Script {
  private static final int MOST_WORDS = 1000;

  private final String text;
  private final IntFunction<String> placeOfLine;
  private int position;
  private int line = 1;

  Script(String text, IntFunction<String> placeOfLine) {
    this.text = text;
    this.placeOfLine = placeOfLine;
  }

  /**
   * Words end at spaces, statements at semicolons, and lines at a comment. Double quotes protect
   * all three.
   */
  Optional<Statement> next() {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    boolean comment = false;
    while (position <= text.length()) {
      char c = position < text.length() ? text.charAt(position) : '\n';
      int lineOfWord = line;
      position += text.startsWith("\r\n", position) ? 2 : 1;
      boolean endsLine = c == '\n' || c == '\r';
      if (endsLine) {
        line++;
        quoted = false;
      }
      comment = !endsLine && (comment || (!quoted && c == '#'));
      if (comment) {
        continue;
      }
      if (c == '"') {
        quoted = !quoted;
      } else if (quoted || (c != ';' && !Character.isWhitespace(c))) {
        word.append(c);
      } else {
        if (!word.isEmpty()) {
          words.add(word.toString());
          word.setLength(0);
        }
        if (words.size() > MOST_WORDS) {
          throw new BadInput(
              placeOfLine.apply(lineOfWord) + "the command is over the limit of 1,000 words");
        }
        if ((endsLine || c == ';') && !words.isEmpty()) {
          return Optional.of(new Statement(placeOfLine.apply(lineOfWord), List.copyOf(words)));
        }
      }
    }
    return Optional.empty();
  }
}
