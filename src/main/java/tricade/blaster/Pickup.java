package tricade.blaster;

/** A power-up that waits where it appeared. */
public record Pickup(Power power, double x, double y) {
  static final int REACH = 38;
}
