package tricade.content;

import static tricade.language.Messages.msg;

import java.util.List;
import tricade.language.Message;

/**
 * A finding about a file.
 *
 * @param cells the places concerned, for the editor to point at
 */
public record Problem(Severity severity, int line, Message message, List<Spot> cells) {

  /** An error costs the level; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Problem error(int line, Message cause) {
    return new Problem(Severity.ERROR, line, cause, List.of());
  }

  public static Problem warning(int line, Message cause) {
    return new Problem(Severity.WARNING, line, cause, List.of());
  }

  /** The message in English. */
  public String cause() {
    return message.english();
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** With its place in that file, as compilers word it. */
  public Message in(String file) {
    return isError()
        // Translators: A file, a line in it, and what is wrong there.
        ? msg("%1$s:%2$d: error: %3$s", file, line, message)
        : msg("%1$s:%2$d: warning: %3$s", file, line, message);
  }

  /** The same in English, for the command line. */
  public String describe(String file) {
    return in(file).english();
  }
}
