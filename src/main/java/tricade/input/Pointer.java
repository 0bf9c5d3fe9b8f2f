package tricade.input;

/**
 * The mouse during one tick, in world units.
 *
 * @param travel how far it moved to the right
 * @param wheel notches scrolled, positive for down
 */
public record Pointer(
    double x,
    double y,
    double travel,
    boolean moved,
    boolean down,
    boolean clicked,
    int wheel,
    boolean rightClicked) {
  public static final Pointer AWAY = new Pointer(-1, -1, 0, false, false, false, 0, false);

  public int artX() {
    return (int) Math.floor(x / 2);
  }

  public int artY() {
    return (int) Math.floor(y / 2);
  }
}
