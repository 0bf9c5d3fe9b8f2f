package tricade.invaders;

import tricade.core.Event;

/** What can happen in Invaders. */
public enum InvadersEvent implements Event.Kind {
  WAVE_STARTED,
  /** The amount is which of the four notes. */
  HEARTBEAT,
  FIRED,
  ENEMY_FIRED,
  /** The amount is the points. */
  INVADER_KILLED,
  BUNKER_HIT,
  SHOTS_COLLIDED,
  SAUCER_WARBLE,
  /** The amount is the points. */
  SAUCER_KILLED,
  PLAYER_KILLED,
  DIVE_STARTED,
  SHIELD_HIT,
  BEAM_SIGNALLED,
  BEAM_FIRED,
  PRIZE_DROPPED,
  WEAPON_TAKEN,
  WEAPON_ENDED,
  BLAST,
  BOSS_ARRIVED,
  BOSS_SIGNALLED,
  BOSS_HIT,
  /** The amount is which piece, from 1. */
  PIECE_DESTROYED,
  /** The amount is the points. */
  BOSS_KILLED,
  WORLD_CLEARED,
  /** The amount is the new phase, from 2. */
  BOSS_ENRAGED,
  NOVA,
  NOVA_CHARGED,
  SHIELD_BROKEN,
  EXTRA_SHIP,
  REFIT_TAKEN,
  GEYSER_ERUPTED,
  BONUS_STARTED,
  /** The amount is the points for having missed none, or else 0. */
  BONUS_ENDED;

  @Override
  public boolean clearsLevel() {
    return this == WORLD_CLEARED;
  }

  @Override
  public boolean costsLife() {
    return this == PLAYER_KILLED;
  }

  @Override
  public boolean opensLevel() {
    return this == WAVE_STARTED;
  }
}
