package tricade.content.shooter;

import java.util.List;
import tricade.core.Difficulty;

/**
 * What a boss does after its signal: some patterns of its game's class {@code P}, all running at
 * once.
 */
public record Attack<P>(String name, int ticks, Difficulties on, List<Timed<P>> patterns) {
  /** A pattern, and when it acts. */
  public record Timed<P>(P pattern, Timing timing) {}

  /** Those that apply to a boss in that state. */
  public List<Timed<P>> patterns(boolean exposed, Difficulty difficulty) {
    return patterns.stream()
        .filter(
            timed -> timed.timing().when().holds(exposed) && timed.timing().on().has(difficulty))
        .toList();
  }
}
