package tricade.core;

/**
 * What follows a shooter's last foe: the tally, and after the last level perhaps the flight home.
 */
public final class Victory {
  private final String tallyKey;
  private final int tallyTicks;
  private final int endingTicks;

  /** Counts down while the tally is on show. */
  private int left;

  /** Counts up during the flight home. */
  private int endingAge;

  /** The key is the one under which the game's saved runs keep the tally's time. */
  public Victory(String tallyKey, int tallyTicks, int endingTicks) {
    this.tallyKey = tallyKey;
    this.tallyTicks = tallyTicks;
    this.endingTicks = endingTicks;
  }

  public void begin() {
    left = tallyTicks;
  }

  public void reset() {
    left = 0;
    endingAge = 0;
  }

  public boolean running() {
    return left > 0 || endingAge > 0;
  }

  /** Lets a tick of it pass, and says whether it is over. */
  public boolean tick(boolean flightHomeFollows) {
    if (endingAge > 0) {
      return ++endingAge >= endingTicks;
    }
    endingAge = --left == 0 && flightHomeFollows ? 1 : 0;
    return !running();
  }

  /** The ticks left of the tally; zero outside it. */
  public int ticksLeft() {
    return left;
  }

  /** How long the flight home has lasted; zero before it. */
  public int endingAge() {
    return endingAge;
  }

  public Snapshot.Builder save(Snapshot.Builder saved) {
    return saved.put(tallyKey, left).put("ending_age", endingAge);
  }

  public void restore(Snapshot saved) {
    left = saved.tuned(tallyKey, 0, tallyTicks);
    endingAge = saved.tuned("ending_age", 0, endingTicks);
  }
}
