package tricade.bricks.duel;

import tricade.core.Event;

/**
 * What can happen in Duel, besides what happens to balls and bricks in any round. Where it concerns
 * one player, the amount says which, from 0.
 */
public enum DuelEvent implements Event.Kind {
  /** The amount is the bout's number. */
  BOUT_STARTED,
  GUARD_CRACKED,
  GUARD_BROKEN,
  GUARDS_MENDED,
  /** The player is the attacker, and the subject the capsule. */
  ATTACK_SENT,
  /** The player is the victim. */
  ATTACK_LANDED,
  BOUT_QUICKENED,
  /** The player is the winner. */
  BOUT_WON;

  @Override
  public boolean opensLevel() {
    return this == BOUT_STARTED;
  }
}
