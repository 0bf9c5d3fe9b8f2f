package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Rng;

/**
 * What all the rounds of one run share. The events wait there until the end of the tick.
 *
 * @param eachServes whether every player has a ball at the start, rather than one at a time
 */
record Run(
    int players,
    boolean eachServes,
    Difficulty difficulty,
    Rng rng,
    Totals totals,
    Overrides overrides,
    List<Event> events) {
  Run(int players, long seed, Difficulty difficulty, Edition edition) {
    this(
        players,
        edition != Edition.RELEASE_2,
        difficulty,
        new Rng(seed),
        new Totals(),
        new Overrides(difficulty),
        new ArrayList<>());
  }
}
