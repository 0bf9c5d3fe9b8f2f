package tricade.bricks.ascent;

import tricade.core.Event;

/** What can happen in Ascent, besides all that can in a round of Bricks. */
public enum AscentEvent implements Event.Kind {
  /** The subject is the upgrade. */
  UPGRADE_TAKEN,
  ROUTE_CHOSEN,
  REPAIRED,
  BONUS_WON,
  BONUS_MISSED,
  /** An upgrade has been set off, and is the subject. */
  UPGRADE_FIRED,
  SPARKS_FIRED,
  LIGHTNING_STRUCK,
  BRICK_IGNITED,
  SUNBEAM_SHONE,
  GROUND_SHAKEN,
  PADDLE_SWUNG,
  PARRIED,
  LIFE_SALVAGED;

  @Override
  public boolean opensLevel() {
    return false;
  }
}
