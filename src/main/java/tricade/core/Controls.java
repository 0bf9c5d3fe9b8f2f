package tricade.core;

import java.util.Set;

/**
 * All the input of one tick.
 *
 * @param x steering from -1 (left) to 1 (right); keys give the extremes, a stick anything between
 * @param y steering from -1 (up) to 1 (down)
 * @param fireHeld whether fire is down
 * @param firePressed whether fire went down since the last tick
 * @param pointerX where the mouse points, in world units
 * @param pointerTravel how far the mouse moved to the right since the last tick
 * @param special whether the second button went down since the last tick
 * @param focus whether the button for slow movement is down
 */
public record Controls(
    double x,
    double y,
    boolean fireHeld,
    boolean firePressed,
    double pointerX,
    double pointerTravel,
    boolean special,
    boolean focus) {
  public static final int STEERING_STEPS = 64;
  public static final int POINTER_STEPS = 2;

  public static final Controls NONE = steer(0, 0, false);

  /** Without the further buttons. */
  public Controls(
      double x,
      double y,
      boolean fireHeld,
      boolean firePressed,
      double pointerX,
      double pointerTravel) {
    this(x, y, fireHeld, firePressed, pointerX, pointerTravel, false, false);
  }

  /** Steering, with fire freshly pressed or not at all. */
  public static Controls steer(double x, double y, boolean fire) {
    return new Controls(Numbers.clamp(x, -1, 1), Numbers.clamp(y, -1, 1), fire, fire, 0, 0);
  }

  /** Steering that covers a distance as soon as it can without overshooting, at so much a tick. */
  public static Controls towards(double across, double down, double step) {
    double distance = Numbers.length(across, down);
    double scale = distance < 1 ? 0 : 1 / Math.max(step, distance);
    return steer(across * scale, down * scale, false);
  }

  public static Controls of(Set<Action> held, boolean firePressed) {
    return new Controls(
        axis(held, Action.LEFT, Action.RIGHT),
        axis(held, Action.UP, Action.DOWN),
        firePressed || held.contains(Action.FIRE),
        firePressed,
        0,
        0,
        false,
        held.contains(Action.FOCUS));
  }

  /** Both at once, as when two devices are in use. */
  public Controls plus(Controls other) {
    return new Controls(
        Numbers.clamp(x + other.x, -1, 1),
        Numbers.clamp(y + other.y, -1, 1),
        fireHeld || other.fireHeld,
        firePressed || other.firePressed,
        other.pointerTravel == 0 ? pointerX : other.pointerX,
        pointerTravel + other.pointerTravel,
        special || other.special,
        focus || other.focus);
  }

  /**
   * As a run's log keeps them: steering in 64ths, and the mouse in half units, only while it moves.
   */
  public Controls rounded() {
    double travel = rounded(pointerTravel, POINTER_STEPS, Short.MAX_VALUE);
    return new Controls(
        rounded(x, STEERING_STEPS, STEERING_STEPS),
        rounded(y, STEERING_STEPS, STEERING_STEPS),
        fireHeld,
        firePressed,
        travel == 0 ? 0 : rounded(pointerX, POINTER_STEPS, Short.MAX_VALUE),
        travel,
        special,
        focus);
  }

  private static double rounded(double value, int stepsAUnit, int mostSteps) {
    return (double) Math.round(Numbers.clamp(value * stepsAUnit, -mostSteps, mostSteps))
        / stepsAUnit;
  }

  /** Fire that is merely held does not count: it may be the press that started the run. */
  public boolean idle() {
    return x == 0 && y == 0 && !firePressed && !special;
  }

  private static double axis(Set<Action> held, Action negative, Action positive) {
    return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
  }

  public Controls withSteering(double newX, double newY) {
    return new Controls(newX, newY, fireHeld, firePressed, pointerX, pointerTravel, special, focus);
  }

  public Controls holding(boolean fire, boolean slow) {
    return new Controls(x, y, fire, firePressed, pointerX, pointerTravel, special, slow);
  }

  public Controls withSpecial(boolean pressed) {
    return new Controls(x, y, fireHeld, firePressed, pointerX, pointerTravel, pressed, focus);
  }

  /** Without the mouse and the focus, which no bot uses. */
  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("fire_held", fireHeld)
        .put("fire_pressed", firePressed)
        .put("special", special)
        .build();
  }

  static Controls restore(Snapshot saved) {
    Bounds steering = new Bounds(-1, 1);
    return new Controls(
        saved.number("x", steering),
        saved.number("y", steering),
        saved.flag("fire_held"),
        saved.flag("fire_pressed"),
        0,
        0,
        saved.has("special") && saved.flag("special"),
        false);
  }
}
