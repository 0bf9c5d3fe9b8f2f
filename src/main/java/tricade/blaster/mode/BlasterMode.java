package tricade.blaster.mode;

import tricade.blaster.mode.ModeRules.Arms;
import tricade.blaster.mode.ModeRules.Bonuses;
import tricade.blaster.mode.ModeRules.Bosses;
import tricade.blaster.mode.ModeRules.Levels;
import tricade.blaster.mode.ModeRules.Lives;
import tricade.core.Edition;
import tricade.core.ExtraLives;

/** The ways to play, each with its rules. */
public enum BlasterMode {
  MISSIONS,
  VOYAGE,
  ENDLESS,
  /** Two stages of the Voyage, with a {@link Twist}. */
  DAILY;

  private static final ExtraLives EXTRA_SHIPS = new ExtraLives(25_000, 175_000);

  public ModeRules rules(Edition edition) {
    ModeRules latest =
        switch (this) {
          case MISSIONS ->
              new ModeRules(
                  Levels.MISSIONS,
                  new Lives(12, Integer.MAX_VALUE, true, false, ExtraLives.NONE),
                  Arms.FIXED,
                  Bosses.PLAIN,
                  Bonuses.FOR_SPEED,
                  false);
          case VOYAGE ->
              new ModeRules(
                  Levels.STAGES,
                  new Lives(3, Integer.MAX_VALUE, false, true, EXTRA_SHIPS),
                  Arms.FITTED,
                  Bosses.DUELS,
                  Bonuses.FOR_DESTRUCTION,
                  true);
          // Health stops at 15 lives, or a good player could never lose.
          case ENDLESS ->
              new ModeRules(
                  Levels.WAVES,
                  new Lives(12, 15, false, false, ExtraLives.NONE),
                  Arms.GROWING,
                  Bosses.DUELS,
                  Bonuses.FOR_SPEED,
                  true);
          case DAILY ->
              new ModeRules(
                  Levels.LATE_HALVES_OF_STAGES,
                  new Lives(5, Integer.MAX_VALUE, false, true, EXTRA_SHIPS),
                  Arms.FITTED,
                  Bosses.DUELS,
                  Bonuses.FOR_DESTRUCTION,
                  true);
        };
    return edition == Edition.RELEASE_2 && this != MISSIONS ? latest.ofReleaseTwo() : latest;
  }
}
