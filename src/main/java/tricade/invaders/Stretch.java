package tricade.invaders;

/** The stretch of space that is fought over, in frame pixels. */
public final class Stretch {
  public static final int LEFT = 120;
  public static final int RIGHT = 1160;
  public static final int SAUCER_Y = 44;
  public static final int PLAYER_Y = 664;

  private Stretch() {}
}
