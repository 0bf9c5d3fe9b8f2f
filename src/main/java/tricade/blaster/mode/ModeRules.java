package tricade.blaster.mode;

import java.util.List;
import tricade.blaster.stage.Power;
import tricade.core.ExtraLives;

/**
 * All that differs between the modes of Blaster.
 *
 * @param authored whether a difficulty changes how much is fired, rather than speed alone
 */
public record ModeRules(
    Levels levels, Lives lives, Arms arms, Bosses bosses, Bonuses bonuses, boolean authored) {
  public static final int MOST_BOMBS = 9;

  /** Where a mode's levels come from. */
  public enum Levels {
    MISSIONS,
    /** Made up one after another, without end. */
    WAVES,
    STAGES,
    /** Each stage from its first checkpoint. */
    LATE_HALVES_OF_STAGES
  }

  /**
   * The lives that the players share.
   *
   * @param most health adds none beyond this
   * @param toppedUp whether each level brings them back to the first number
   * @param hitDestroysShip whether a hit costs the ship, its bombs and two weapon levels, rather
   *     than one level
   */
  public record Lives(
      int first, int most, boolean toppedUp, boolean hitDestroysShip, ExtraLives forScore) {}

  /**
   * What a ship starts with, and what it can pick up.
   *
   * @param bombs each new ship has at least so many
   * @param focus whether it can focus, and grazes score
   * @param fittings whether one is chosen between stages
   */
  public record Arms(
      Weapon weapon,
      Armoury armoury,
      int bombs,
      List<Power> powers,
      boolean focus,
      boolean fittings) {
    public static final Arms FIXED =
        new Arms(Weapon.CANNON, Armoury.CANNON, 0, Power.OF_MISSIONS, false, false);
    public static final Arms GROWING =
        new Arms(Weapon.SPREAD, Armoury.SIX_LEVELS, 2, Power.ALL, true, false);
    public static final Arms FITTED =
        new Arms(Weapon.SPREAD, Armoury.SIX_LEVELS, 2, Power.ALL, true, true);

    /** Whether weapons have levels, which come with bombs, chains and a small hit box. */
    public boolean grow() {
      return armoury.topLevel() > 1;
    }
  }

  /**
   * What a boss is like, whatever its design.
   *
   * @param rammable whether an invincible ship's touch kills it
   * @param duels whether the stage waits for it, a change of phase clears the screen, a quick kill
   *     pays a bonus, and nothing else that it sends pays or breaks a chain
   */
  public record Bosses(boolean haveParts, boolean rammable, int gems, boolean duels) {
    public static final Bosses PLAIN = new Bosses(false, true, 0, false);
    public static final Bosses DUELS = new Bosses(true, false, 8, true);
  }

  /**
   * What a cleared level pays.
   *
   * @param aPercent for each percent of its enemies that were destroyed
   * @param aSecond for each second under par
   */
  public record Bonuses(int unhurt, int aPercent, int aSecond) {
    public static final Bonuses FOR_SPEED = new Bonuses(500, 0, 10);

    /** A stage takes as long as it takes. */
    public static final Bonuses FOR_DESTRUCTION = new Bonuses(5000, 50, 0);
  }

  /** For the runs that release 2 has stored. */
  public ModeRules ofReleaseTwo() {
    return new ModeRules(
        levels,
        new Lives(lives.first, lives.most, lives.toppedUp, lives.hitDestroysShip, ExtraLives.NONE),
        new Arms(arms.weapon, Armoury.OF_RELEASE_TWO, arms.bombs, arms.powers, false, false),
        new Bosses(true, false, bosses.gems, false),
        bonuses,
        false);
  }
}
