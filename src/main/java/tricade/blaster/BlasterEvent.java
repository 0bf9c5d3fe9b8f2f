package tricade.blaster;

import tricade.core.Event;

/** What can happen in Blaster. */
public enum BlasterEvent implements Event.Kind {
  LEVEL_STARTED,
  FIRED,
  ENEMY_SPAWNED,
  ENEMY_HIT,
  /** The amount is the points. */
  ENEMY_KILLED,
  ENEMY_FIRED,
  STUNNED,
  PLAYER_HURT,
  PLAYER_KILLED,
  HEALTH_TAKEN,
  SHIELD_TAKEN,
  SPEED_TAKEN,
  PICKUP_APPEARED,
  EFFECT_ENDED,
  BOSS_ARRIVED,
  BOSS_WINDUP,
  BOSS_FIRED,
  BOSS_BEAM,
  BOSS_HIT,
  BOSS_ENRAGED,
  /** The amount is the points. */
  BOSS_KILLED,
  LEVEL_CLEARED;

  @Override
  public boolean opensLevel() {
    return this == LEVEL_STARTED;
  }
}
