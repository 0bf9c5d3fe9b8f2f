package tricade.blaster;

import tricade.blaster.ModeRules.Arms;
import tricade.blaster.ModeRules.Bonuses;
import tricade.blaster.ModeRules.Bosses;
import tricade.blaster.ModeRules.Levels;
import tricade.blaster.ModeRules.Lives;

/** The ways to play, each with its rules. */
@SuppressWarnings("ImmutableEnumChecker") // The rules are records of values.
public enum BlasterMode {
  MISSIONS(
      Levels.MISSIONS,
      new Lives(12, Integer.MAX_VALUE, true, false),
      Arms.FIXED,
      Bosses.PLAIN,
      Bonuses.FOR_SPEED),
  VOYAGE(
      Levels.STAGES,
      new Lives(3, Integer.MAX_VALUE, false, true),
      Arms.GROWING,
      Bosses.WITH_PARTS,
      Bonuses.FOR_DESTRUCTION),
  /** Health stops at 15 lives, or a good player could never lose. */
  ENDLESS(
      Levels.WAVES,
      new Lives(12, 15, false, false),
      Arms.GROWING,
      Bosses.WITH_PARTS,
      Bonuses.FOR_SPEED),
  /** Two stages of the Voyage, with a {@link Twist}. */
  DAILY(
      Levels.LATE_HALVES_OF_STAGES,
      new Lives(5, Integer.MAX_VALUE, false, true),
      Arms.GROWING,
      Bosses.WITH_PARTS,
      Bonuses.FOR_DESTRUCTION);

  final ModeRules rules;

  BlasterMode(Levels levels, Lives lives, Arms arms, Bosses bosses, Bonuses bonuses) {
    rules = new ModeRules(levels, lives, arms, bosses, bonuses);
  }
}
