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
 * @param setsUpBosses whether a level can move its boss and set its hits; to release 2 those keys
 *     meant nothing
 */
record Run(
    int players,
    boolean eachServes,
    boolean setsUpBosses,
    Difficulty difficulty,
    Rng rng,
    Totals totals,
    Overrides overrides,
    List<Event> events) {
  Run(int players, long seed, Difficulty difficulty, Edition edition) {
    this(
        players,
        edition != Edition.RELEASE_2,
        edition != Edition.RELEASE_2,
        difficulty,
        new Rng(seed),
        new Totals(),
        new Overrides(difficulty),
        new ArrayList<>());
  }
}
