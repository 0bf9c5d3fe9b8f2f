package tricade.input;

import java.awt.event.KeyEvent;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import tricade.core.World;

/**
 * All that the player did during one tick.
 *
 * @param held the codes of the keys that are down
 * @param interrupted whether play should pause by itself, as when another window took the focus
 * @param pads every pad by itself; strokes, keys and stick are those of the one that was pressed
 *     last
 */
public record Input(
    List<Stroke> strokes,
    Set<Integer> held,
    Pointer pointer,
    Stick stick,
    boolean interrupted,
    List<PadState> pads) {
  public static final Input NONE =
      new Input(List.of(), Set.of(), Pointer.AWAY, Stick.CENTRED, false, List.of());

  /** For a screen under the console. */
  public Input onlyInterruption() {
    return new Input(List.of(), Set.of(), Pointer.AWAY, Stick.CENTRED, interrupted, pads);
  }

  /** The strokes of keys, without the characters that they typed. */
  public List<Stroke.Key> keys() {
    return strokes.stream()
        .filter(Stroke.Key.class::isInstance)
        .map(Stroke.Key.class::cast)
        .toList();
  }

  /** Whether the key went down afresh, however briefly. */
  public boolean pressed(int code) {
    return pressedAny(List.of(code));
  }

  public boolean pressedAny(List<Integer> codes) {
    for (Stroke stroke : strokes) {
      if (stroke instanceof Stroke.Key key && !key.repeat() && codes.contains(key.code())) {
        return true;
      }
    }
    return false;
  }

  public boolean holdsAny(List<Integer> codes) {
    return !Collections.disjoint(held, codes);
  }

  /** With the player's own sensitivity of the mouse and dead zone of the stick. */
  public Input tuned(double sensitivity, double deadZone) {
    double middle = World.WIDTH / 2.0;
    Pointer scaled =
        new Pointer(
            middle + (pointer.x() - middle) * sensitivity,
            World.HEIGHT / 2.0 + (pointer.y() - World.HEIGHT / 2.0) * sensitivity,
            pointer.travel() * sensitivity,
            pointer.moved(),
            pointer.down(),
            pointer.clicked(),
            pointer.wheel(),
            pointer.rightClicked());
    return new Input(strokes, held, scaled, stick.beyond(deadZone), interrupted, pads);
  }

  /** Like {@link #pressed}, but by what the key means, and also while it repeats. */
  public boolean struck(int code) {
    return strokes.stream()
        .anyMatch(stroke -> stroke instanceof Stroke.Key key && key.meaning() == code);
  }

  public boolean asks(Nav nav) {
    return strokes.stream()
        .anyMatch(stroke -> stroke instanceof Stroke.Key key && nav.matches(key));
  }

  /** In a menu: 1 for right, -1 for left, or else 0. */
  public int stepX() {
    return (asks(Nav.RIGHT) ? 1 : 0) - (asks(Nav.LEFT) ? 1 : 0);
  }

  /** In a menu: 1 for down, -1 for up, or else 0. */
  public int stepY() {
    return (asks(Nav.DOWN) ? 1 : 0) - (asks(Nav.UP) ? 1 : 0);
  }

  /** In a list: 1 for Page Down, -1 for Page Up, or else 0. */
  public int pages() {
    return (struck(KeyEvent.VK_PAGE_DOWN) ? 1 : 0) - (struck(KeyEvent.VK_PAGE_UP) ? 1 : 0);
  }

  /** For a screen with a text field, where a space is a letter and confirms nothing. */
  public Input withoutSpaceKey() {
    return withoutKeys(code -> code == KeyEvent.VK_SPACE);
  }

  public Input withoutPadKeys() {
    return withoutKeys(PadKey::isPad);
  }

  private Input withoutKeys(IntPredicate unwanted) {
    return new Input(
        strokes.stream()
            .filter(stroke -> !(stroke instanceof Stroke.Key key && unwanted.test(key.code())))
            .toList(),
        held,
        pointer,
        stick,
        interrupted,
        pads);
  }
}
