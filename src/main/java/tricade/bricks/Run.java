package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tricade.bricks.level.Level;
import tricade.bricks.level.Modifiers;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.World;

/**
 * What all the rounds of one run share. The events wait there until the end of the tick.
 *
 * @param lasting what the mode changes in every round, on top of the running capsules
 */
public record Run(
    int players,
    Edition edition,
    Difficulty difficulty,
    Consumer<Modifiers> lasting,
    Rng rng,
    Totals totals,
    Overrides overrides,
    List<Event> events) {
  /** A team has two more lives. */
  public static Run of(
      int players, long seed, Difficulty difficulty, Edition edition, Consumer<Modifiers> lasting) {
    Totals totals = new Totals();
    totals.lives += 2 * (players - 1);
    return new Run(
        players,
        edition,
        difficulty,
        lasting,
        new Rng(seed),
        totals,
        new Overrides(difficulty),
        new ArrayList<>());
  }

  /**
   * Announces that level as the round of that number, with any paddles of the round before where
   * they were left.
   */
  public Round begin(Level level, int number, List<Paddle> before) {
    events.add(BricksEvent.ROUND_STARTED.at(World.WIDTH / 2.0, World.HEIGHT / 2.0, number));
    return Round.begin(this, level, before);
  }

  public void countTick() {
    totals.tick = Numbers.cappedSum(totals.tick, 1);
  }

  /** Hands over the events of this tick. */
  public void report(Consumer<Event> receiver) {
    events.forEach(receiver);
    events.clear();
  }

  public Snapshot.Builder save(Snapshot.Builder saved) {
    return saved
        .put("random", rng.state())
        .put("totals", totals.snapshot())
        .put("overrides", overrides.snapshot());
  }

  public void restore(Snapshot saved, Outcome outcome) {
    rng.restore(saved.longValue("random"));
    totals.restore(saved.part("totals"));
    Snapshot.check(totals.lives > 0 || outcome == Outcome.LOST, "lives");
    overrides.restore(saved.part("overrides"));
    events.clear();
  }

  /** Whether every player has a ball at the start, rather than one at a time. */
  boolean eachServes() {
    return edition != Edition.RELEASE_2;
  }

  /** Release 2's bosses have one phase, and no level can move them or set their hits. */
  boolean hasPlainBosses() {
    return edition == Edition.RELEASE_2;
  }
}
