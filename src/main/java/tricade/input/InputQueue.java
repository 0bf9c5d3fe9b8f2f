package tricade.input;

import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects what Swing's thread reports until the loop takes it, once a tick. */
public final class InputQueue {
  private final KeyboardLayout layout = new KeyboardLayout();
  private final List<Stroke> strokes = new ArrayList<>();
  private final Set<Integer> held = new HashSet<>();
  private Stick stick = Stick.CENTRED;
  private List<PadState> pads = List.of();
  private double x = -1;
  private double y = -1;
  private double travel;
  private int wheel;
  private boolean placed;
  private boolean moved;
  private boolean down;
  private boolean clicked;
  private boolean rightClicked;
  private boolean repeating;
  private boolean interrupted;

  /** A pad reports to every program at once, so it counts only while the window has the focus. */
  private boolean focused = true;

  /** Of a key that no layout moves. */
  public void keyDown(int code, boolean shortcut) {
    keyDown(code, code, shortcut);
  }

  /** The two codes are those of a {@link Stroke.Key}. */
  public synchronized void keyDown(int code, int meaning, boolean shortcut) {
    boolean repeat = !held.add(code);
    repeating = PadKey.isPad(code) ? repeating : repeat;
    if (focused || !PadKey.isPad(code)) {
      strokes.add(new Stroke.Key(code, meaning, repeat, shortcut));
    }
  }

  /** Of the keyboard that feeds it. */
  public KeyboardLayout layout() {
    return layout;
  }

  /** For a key that the window handles itself. Returns whether the press is a fresh one. */
  public synchronized boolean holdSilently(int code) {
    return held.add(code);
  }

  public synchronized void keyUp(int code) {
    held.remove(code);
  }

  public synchronized void typed(char character) {
    if (!Character.isISOControl(character) && character != KeyEvent.CHAR_UNDEFINED) {
      strokes.add(new Stroke.Typed(character, repeating));
    }
  }

  public synchronized void pointerAt(double frameX, double frameY) {
    travel += placed ? frameX - x : 0;
    // A window that opens under a resting pointer must not have its focus moved by it.
    moved |= placed && (frameX != x || frameY != y);
    placed = true;
    x = frameX;
    y = frameY;
  }

  /** The picture has moved under the pointer, so its next position is no movement. */
  public synchronized void forgetPointer() {
    placed = false;
  }

  public synchronized void button(boolean pressed) {
    down = pressed;
    clicked |= pressed;
  }

  public synchronized void rightClick() {
    rightClicked = true;
  }

  public synchronized void scrolled(int notches) {
    wheel += notches;
  }

  /** For when the keys that are down will report no release. */
  public synchronized void releaseKeys() {
    held.removeIf(code -> !PadKey.isPad(code));
  }

  /** Releases go to the other window from now on, so nothing may stay held. */
  public synchronized void focusLost() {
    releaseKeys();
    focused = false;
    down = false;
    placed = false;
    interrupted = true;
  }

  public synchronized void focusGained() {
    focused = true;
  }

  public synchronized void padsAt(List<PadState> states) {
    pads = states;
  }

  public synchronized void stickAt(Stick position) {
    stick = position;
  }

  public synchronized void interrupt() {
    interrupted = true;
  }

  public synchronized Input take() {
    Input input =
        new Input(
            List.copyOf(strokes),
            Set.copyOf(held),
            new Pointer(x, y, travel, moved, down, clicked, wheel, rightClicked),
            stick,
            interrupted,
            pads);
    strokes.clear();
    travel = 0;
    wheel = 0;
    moved = false;
    clicked = false;
    rightClicked = false;
    interrupted = false;
    return input;
  }
}
