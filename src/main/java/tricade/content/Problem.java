package tricade.content;

import java.util.List;
import tricade.core.Ids;
import tricade.language.Message;

/**
 * A finding about a file.
 *
 * @param cells the places concerned, for the editor to point at
 */
public record Problem(Severity severity, int line, Message message, List<Spot> cells) {
  public Problem(Severity severity, int line, String cause, List<Spot> cells) {
    this(severity, line, Message.verbatim(cause), cells);
  }

  /** An error costs the level; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public static Problem error(int line, String cause) {
    return new Problem(Severity.ERROR, line, cause, List.of());
  }

  public static Problem warning(int line, String cause) {
    return new Problem(Severity.WARNING, line, cause, List.of());
  }

  /** The message in English. */
  public String cause() {
    return message.english();
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public String describe(String file) {
    return file + ":" + line + ": " + Ids.of(severity) + ": " + cause();
  }
}
