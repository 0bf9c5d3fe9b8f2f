package tricade.console;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One command of a script, split into words.
 *
 * @param place its file and line, as a message begins; empty for a typed line
 */
public record Statement(String place, List<String> words) {
  /** The statements of one line. */
  public static List<Statement> parse(String place, String line) {
    Script script = new Script(line, number -> place);
    return Stream.generate(script::next)
        .takeWhile(Optional::isPresent)
        .map(Optional::orElseThrow)
        .toList();
  }
}
