package tricade.invaders.onslaught;

import tricade.content.shooter.Pressure;
import tricade.core.Difficulty;
import tricade.core.Edition;
import tricade.core.ExtraLives;

/**
 * What a run's difficulty and edition decide.
 *
 * @param growth whether there are refits, focus and the nova, a boss's change of phase clears the
 *     field, and its minions pay nothing
 */
public record OnslaughtRules(
    Difficulty difficulty, Pressure pressure, ExtraLives extraLives, boolean growth) {
  private static final ExtraLives EXTRA_LIVES = new ExtraLives(20_000, 40_000);

  public static OnslaughtRules of(Difficulty difficulty, Edition edition) {
    return edition == Edition.RELEASE_2
        ? new OnslaughtRules(difficulty, Pressure.ofSpeedAlone(difficulty), ExtraLives.NONE, false)
        : new OnslaughtRules(difficulty, Pressure.of(difficulty), EXTRA_LIVES, true);
  }
}
