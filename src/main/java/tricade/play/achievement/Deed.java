package tricade.play.achievement;

/**
 * Something that a player has done outside the rules of a run.
 *
 * @param subject which one it concerns, as the kind documents; else empty
 */
public record Deed(Kind kind, String subject) {
  /** What can be done. */
  public enum Kind {
    /** The subject is the noun of its kind of file. */
    SAVED,
    /** A level has been cleared in the editor's test play. */
    TESTED,
    EXPORTED,
    /** The subject is the exhibit of a gallery. */
    VIEWED
  }

  public static Deed of(Kind kind) {
    return new Deed(kind, "");
  }
}
