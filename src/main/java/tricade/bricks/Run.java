package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Rng;

/** What all the rounds of one run share. */
record Run(Difficulty difficulty, Rng rng, Tally tally, Tuning tuning, List<Event> events) {
  Run(long seed, Difficulty difficulty) {
    this(difficulty, new Rng(seed), new Tally(), new Tuning(), new ArrayList<>());
  }
}
