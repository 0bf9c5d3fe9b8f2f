package tricade.invaders;

/** The edges of play, and the rows of the ship and the saucer, in world units. */
public final class Playfield {
  public static final int LEFT = 120;
  public static final int RIGHT = 1160;
  public static final int SAUCER_Y = 44;
  public static final int PLAYER_Y = 664;

  private Playfield() {}
}
