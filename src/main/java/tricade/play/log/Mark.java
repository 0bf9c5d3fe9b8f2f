package tricade.play.log;

/** A moment worth finding on a timeline, so many ticks into its segment. */
public record Mark(int tick, Kind kind) {
  /** What happened then. */
  public enum Kind {
    LEVEL,
    DEATH
  }
}
