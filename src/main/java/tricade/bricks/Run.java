package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Rng;

/** What all the rounds of one run share. The events wait there until the end of the tick. */
record Run(
    int players,
    Difficulty difficulty,
    Rng rng,
    Totals totals,
    Overrides overrides,
    List<Event> events) {
  Run(int players, long seed, Difficulty difficulty) {
    this(
        players,
        difficulty,
        new Rng(seed),
        new Totals(),
        new Overrides(difficulty),
        new ArrayList<>());
  }
}
