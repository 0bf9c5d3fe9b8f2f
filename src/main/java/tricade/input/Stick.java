package tricade.input;

import tricade.core.Numbers;

/** The left stick, from -1 to 1 each way; up is negative. */
public record Stick(double x, double y) {
  public static final Stick CENTRED = new Stick(0, 0);

  /** Nothing inside the dead zone, then evenly up to full just short of the rim. */
  Stick beyond(double deadZone) {
    double reach = reach();
    if (reach <= deadZone) {
      return CENTRED;
    }
    double scale = Math.min(1, (reach - deadZone) / (0.95 - deadZone)) / reach;
    return new Stick(x * scale, y * scale);
  }

  double reach() {
    return Numbers.length(x, y);
  }
}
