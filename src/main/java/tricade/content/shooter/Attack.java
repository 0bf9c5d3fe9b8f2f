package tricade.content.shooter;

import java.util.List;

/**
 * What a boss does after its signal: some patterns of its game's class {@code P}, all running at
 * once.
 */
public record Attack<P>(String name, int ticks, List<Timed<P>> patterns) {
  /** A pattern, and when it acts. */
  public record Timed<P>(P pattern, Timing timing) {}

  /** Those that apply to a boss in that state. */
  public List<Timed<P>> patterns(boolean exposed) {
    return patterns.stream().filter(timed -> timed.timing().when().holds(exposed)).toList();
  }
}
