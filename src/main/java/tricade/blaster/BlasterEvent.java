package tricade.blaster;

import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.EnemyType;
import tricade.blaster.stage.Power;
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
  /** The amount is the lives gained. */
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
  /** The amount is the new phase, from 2, and the subject the look that it had until then. */
  BOSS_ENRAGED,
  /** The amount is the points. */
  BOSS_KILLED,
  LEVEL_CLEARED,
  LANCE_FIRED,
  SEEKER_FIRED,
  SHOT_BLOCKED,
  SNIPER_AIMED,
  WEAPON_TAKEN,
  BOMB_TAKEN,
  GEM_TAKEN,
  BOMB_DROPPED,
  /** The amount is the bonus. */
  FORMATION_CLEARED,
  /** The amount is the points. */
  PART_DESTROYED,
  CHECKPOINT_PASSED,
  SHIP_LOST,
  GRAZED,
  SHIELD_BROKEN,
  EXTRA_SHIP,
  SECRET_FOUND,
  LIGHTNING,
  FITTING_TAKEN,
  /** The amount is the bonus. */
  QUICK_KILL;

  static BlasterEvent firing(Weapon weapon) {
    return switch (weapon) {
      case CANNON, SPREAD -> FIRED;
      case LANCE -> LANCE_FIRED;
      case SEEKER -> SEEKER_FIRED;
    };
  }

  static BlasterEvent taking(Power power) {
    return switch (power) {
      case HEALTH -> HEALTH_TAKEN;
      case INVINCIBILITY -> SHIELD_TAKEN;
      case SPEED -> SPEED_TAKEN;
      case SPREAD, LANCE, SEEKER -> WEAPON_TAKEN;
      case BOMB -> BOMB_TAKEN;
      case GEM -> GEM_TAKEN;
      case SECRET -> SECRET_FOUND;
    };
  }

  Event about(EnemyType enemy, double x, double y, int amount) {
    return new Event(this, x, y, amount, enemy.sprite());
  }

  @Override
  public boolean clearsLevel() {
    return this == LEVEL_CLEARED;
  }

  @Override
  public boolean costsLife() {
    return this == SHIP_LOST || this == PLAYER_HURT || this == STUNNED;
  }

  @Override
  public boolean opensLevel() {
    return this == LEVEL_STARTED;
  }
}
