package tricade.gfx;

/** The shake and the flash of a big event, which both die away. */
public final class Jolt {
  /** Keeps large flashes under three a second. */
  private static final int FLASH_PAUSE = 24;

  private static final int FLASH_TICKS = 10;

  private double strength;
  private int age;
  private int sinceFlash = FLASH_PAUSE;
  private int flashColour;

  /** The strength is in art pixels. */
  public void shake(double pixels) {
    strength = Math.max(strength, pixels);
  }

  public void flash(int colour) {
    if (sinceFlash >= FLASH_PAUSE) {
      sinceFlash = 0;
      flashColour = colour;
    }
  }

  public void tick() {
    age++;
    sinceFlash++;
    strength = strength < 0.4 ? 0 : strength * 0.88;
  }

  public void apply(Frame frame) {
    frame.shift(
        (int) Math.round(strength * Math.sin(age * 2.1)),
        (int) Math.round(strength * Math.cos(age * 1.7)));
    if (sinceFlash < FLASH_TICKS) {
      frame.veil(Frame.ALL, flashColour, 6 * (FLASH_TICKS - sinceFlash));
    }
  }
}
