package tricade.gfx;

/** Screen shake and a full-screen flash, which both fade over time. */
public final class ShakeAndFlash {
  /** Keeps full-screen flashes under three a second, for photosensitive players. */
  private static final int MIN_TICKS_BETWEEN_FLASHES = 24;

  private static final int FLASH_TICKS = 10;

  private double strength;
  private int age;
  private int sinceFlash = MIN_TICKS_BETWEEN_FLASHES;
  private int flashColour;

  /** Shakes the picture by up to this distance, unless it is already shaking more. */
  public void shake(double artPixels) {
    strength = Math.max(strength, artPixels);
  }

  public void flash(int colour) {
    if (sinceFlash >= MIN_TICKS_BETWEEN_FLASHES) {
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
    if (frame.look().shakes()) {
      frame.shift(
          (int) Math.round(strength * Math.sin(age * 2.1)),
          (int) Math.round(strength * Math.cos(age * 1.7)));
    }
    if (sinceFlash < FLASH_TICKS && frame.look().flashes()) {
      frame.fillTranslucent(Frame.ALL, flashColour, 6 * (FLASH_TICKS - sinceFlash));
    }
  }
}
