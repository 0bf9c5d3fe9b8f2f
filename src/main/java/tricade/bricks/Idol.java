package tricade.bricks;

import tricade.bricks.level.Level;
import tricade.core.Ticks;

/** The last boss: a stone head that any ball hurts, and that spits three shots between rests. */
public final class Idol extends Boss {
  /** It crumbles, and the story is told. */
  static final int ENDING_TICKS = Ticks.of(9);

  Idol(Level level, Arena arena) {
    super(level, new Habits(Ticks.of(2), 3, 48, 500, ENDING_TICKS), arena);
  }

  @Override
  public boolean vulnerable() {
    return true;
  }
}
