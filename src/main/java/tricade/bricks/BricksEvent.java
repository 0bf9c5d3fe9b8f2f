package tricade.bricks;

import tricade.core.Event;

/** What can happen in Bricks. */
public enum BricksEvent implements Event.Kind {
  /** The amount is the round's number. */
  ROUND_STARTED,
  SERVED,
  PADDLE_BOUNCE,
  WALL_BOUNCE,
  BALL_CAUGHT,
  BALL_RECALLED,
  BALL_DROPPED,
  LIFE_LOST,
  BRICK_CRACKED,
  METAL_HIT,
  /** The amount is the points scored, which is also the combo. */
  BRICK_BROKEN,
  BRICK_RETURNED,
  GOOD_CAPSULE,
  BAD_CAPSULE,
  LIFE_GAINED,
  LASER_FIRED,
  HATCH_OPENED,
  /** The amount is the points. */
  ENEMY_KILLED,
  ESCAPED,
  BRICK_EXPLODED,
  BRICK_GROWN,
  BRICK_HEALED,
  FLOOR_BOUNCE,
  /** The amount is the points. */
  POINTS_CAPSULE,
  HELP_SENT,
  FINISHER_FIRED,
  /** The amount is the bonus. */
  ROUND_CLEARED,
  BOSS_HIT,
  BOSS_SHRUGGED,
  SHIELD_RAISED,
  SHIELD_FELL,
  BRICK_EATEN,
  BOMB_THROWN,
  BOSS_WINDUP,
  BOSS_FIRED,
  /** The amount is the phase that begins. */
  BOSS_CHANGED,
  BRICK_LAID,
  BRICK_CRUSHED,
  /** The amount is the points. */
  BOSS_KILLED;

  @Override
  public boolean costsLife() {
    return this == LIFE_LOST;
  }

  @Override
  public boolean opensLevel() {
    return this == ROUND_STARTED;
  }

  @Override
  public boolean clearsLevel() {
    return this == ROUND_CLEARED;
  }
}
