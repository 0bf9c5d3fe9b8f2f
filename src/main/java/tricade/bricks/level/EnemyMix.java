package tricade.bricks.level;

/** Which enemies come through a level's hatches. */
public enum EnemyMix {
  NONE,
  CONE,
  PYRAMID,
  ORBS,
  CUBE,
  MIXED
}
