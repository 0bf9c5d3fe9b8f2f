package tricade.testing.proof;

import tricade.core.Ids;

/**
 * Something wrong with a text on a screen.
 *
 * @param source the place in the code that drew it, if that is known
 */
public record Fault(Kind kind, String text, String source) {
  /** What can be wrong. */
  public enum Kind {
    CUT_SHORT,
    OFF_THE_SCREEN,
    OUT_OF_ITS_BOX,
    OVERLAPS,
    COVERED,
    UNTRANSLATED,
    KEPT_FROM_ANOTHER_LANGUAGE,
    NOT_IN_THE_FONT
  }

  static Fault of(Kind kind, WatchedFrame.Line line) {
    return new Fault(kind, line.text(), line.source());
  }

  @Override
  public String toString() {
    return Ids.label(kind) + ": " + text + (source.isEmpty() ? "" : "  (" + source + ")");
  }
}
