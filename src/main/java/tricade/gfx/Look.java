package tricade.gfx;

/**
 * How the player wants a run to be drawn.
 *
 * @param plain a dark background without scenery, and outlines around balls and shots
 */
public record Look(boolean plain, boolean shakes, boolean flashes) {
  public static final Look USUAL = new Look(false, true, true);
}
