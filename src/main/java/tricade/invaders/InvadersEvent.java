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
  PLAYER_KILLED;

  @Override
  public boolean opensLevel() {
    return this == WAVE_STARTED;
  }
}
