package tricade.console;

import java.util.ArrayList;
import java.util.List;

/**
 * One command of a script, split into words.
 *
 * @param place its file and line, as a message begins; empty for a typed line
 */
public record Statement(String place, List<String> words) {
  /** Splits a line at spaces and semicolons, up to a comment. Double quotes protect all three. */
  public static List<Statement> parse(String place, String line) {
    List<Statement> statements = new ArrayList<>();
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i <= line.length(); i++) {
      boolean last = i == line.length() || (!quoted && line.charAt(i) == '#');
      char c = last ? ';' : line.charAt(i);
      if (c == '"') {
        quoted = !quoted;
      } else if (!last && (quoted || (c != ';' && !Character.isWhitespace(c)))) {
        word.append(c);
      } else {
        if (!word.isEmpty()) {
          words.add(word.toString());
          word.setLength(0);
        }
        if (c == ';' && !words.isEmpty()) {
          statements.add(new Statement(place, List.copyOf(words)));
          words.clear();
        }
      }
      if (last) {
        break;
      }
    }
    return statements;
  }
}
