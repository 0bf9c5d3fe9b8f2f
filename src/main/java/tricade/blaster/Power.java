package tricade.blaster;

import java.util.List;

/** The three power-ups. */
public enum Power {
  HEALTH("2 more lives"),
  INVINCIBILITY("10 s unharmed; a touch kills anything"),
  SPEED("10 s of speed and double fire");

  public static final List<Power> ALL = List.of(values());

  private final String effect;

  Power(String effect) {
    this.effect = effect;
  }

  public String effect() {
    return effect;
  }
}
