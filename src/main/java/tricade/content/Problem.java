package tricade.content;

import java.util.List;
import tricade.core.Ids;

/**
 * A finding about a file.
 *
 * @param cells the places concerned, for the editor to point at
 */
public record Problem(Severity severity, int line, String cause, List<Spot> cells) {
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

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public String describe(String file) {
    return file + ":" + line + ": " + Ids.of(severity) + ": " + cause;
  }
}
