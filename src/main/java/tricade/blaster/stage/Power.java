package tricade.blaster.stage;

import java.util.List;

/** Everything that can be picked up. */
public enum Power {
  HEALTH("2 more lives"),
  INVINCIBILITY("10 s unharmed; a touch kills"),
  SPEED("10 s of speed and double fire"),
  SPREAD("A fan that widens"),
  LANCE("Narrow and strong; passes through"),
  SEEKER("Weaker, but finds its own target"),
  BOMB("Clears all shots and hurts every enemy"),

  GEM("50 points; ground targets hold them"),
  SECRET("One lies hidden in each stage, and is worth a ship");

  public static final List<Power> ALL = List.of(values());
  public static final List<Power> OF_MISSIONS = List.of(HEALTH, INVINCIBILITY, SPEED);
  public static final List<Power> WEAPONS = List.of(SPREAD, LANCE, SEEKER);

  private final String effect;

  Power(String effect) {

    this.effect = effect;
  }

  public String effect() {
    return effect;
  }

  public boolean timed() {
    return this == INVINCIBILITY || this == SPEED;
  }
}
