package tricade.core;

/** The scores that earn a life: the first, and from there on one for every so many points. */
public record ExtraLives(int first, int every) {
  public static final ExtraLives NONE = new ExtraLives(Integer.MAX_VALUE, Integer.MAX_VALUE);

  /** How many a score has earned in all. */
  public int earnedBy(int score) {
    return score < first || equals(NONE) ? 0 : 1 + (score - first) / every;
  }
}
