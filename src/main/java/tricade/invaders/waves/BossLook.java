package tricade.invaders.waves;

/** The models that a boss can have: each a body with four pieces in a row. */
public enum BossLook {
  GLACIER,
  SCARAB,
  DRAKE,
  OVERMIND;

  public static final int PIECES = 4;
}
