package tricade.blaster;

import java.util.List;
import tricade.blaster.stage.Power;

/** All that differs between the modes of Blaster. */
public record ModeRules(Levels levels, Lives lives, Arms arms, Bosses bosses, Bonuses bonuses) {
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
  public record Lives(int first, int most, boolean toppedUp, boolean hitDestroysShip) {}

  /**
   * What a ship starts with, and what it can pick up.
   *
   * @param bombs each new ship has at least so many
   */
  public record Arms(Weapon weapon, int bombs, List<Power> powers) {
    static final Arms FIXED = new Arms(Weapon.CANNON, 0, Power.OF_MISSIONS);
    static final Arms GROWING = new Arms(Weapon.SPREAD, 2, Power.ALL);

    /** Whether weapons have levels, which come with bombs, chains and a small hit box. */
    public boolean grow() {
      return weapon.topLevel() > 1;
    }
  }

  /**
   * What a boss is like, whatever its design.
   *
   * @param rammable whether an invincible ship's touch kills it
   */
  public record Bosses(boolean haveParts, boolean rammable, int gems) {
    static final Bosses PLAIN = new Bosses(false, true, 0);
    static final Bosses WITH_PARTS = new Bosses(true, false, 8);
  }

  /**
   * What a cleared level pays.
   *
   * @param aPercent for each percent of its enemies that were destroyed
   * @param aSecond for each second under par
   */
  public record Bonuses(int unhurt, int aPercent, int aSecond) {
    static final Bonuses FOR_SPEED = new Bonuses(500, 0, 10);

    /** A stage takes as long as it takes. */
    static final Bonuses FOR_DESTRUCTION = new Bonuses(5000, 50, 0);
  }
}
