package tricade.blaster;

import java.util.List;

/** Everything that can be picked up. */
public enum Power {
  HEALTH(BlasterEvent.HEALTH_TAKEN, "2 more lives"),
  INVINCIBILITY(BlasterEvent.SHIELD_TAKEN, "10 s unharmed; a touch kills"),
  SPEED(BlasterEvent.SPEED_TAKEN, "10 s of speed and double fire"),
  SPREAD(BlasterEvent.WEAPON_TAKEN, "A fan that widens"),
  LANCE(BlasterEvent.WEAPON_TAKEN, "Narrow and strong; passes through"),
  SEEKER(BlasterEvent.WEAPON_TAKEN, "Weaker, but finds its own target"),
  BOMB(BlasterEvent.BOMB_TAKEN, "Clears all shots and hurts every enemy"),

  GEM(BlasterEvent.GEM_TAKEN, "50 points; ground targets hold them");

  public static final List<Power> ALL = List.of(values());
  public static final List<Power> OF_MISSIONS = List.of(HEALTH, INVINCIBILITY, SPEED);
  static final List<Power> WEAPONS = List.of(SPREAD, LANCE, SEEKER);

  final BlasterEvent taken;
  private final String effect;

  Power(BlasterEvent taken, String effect) {
    this.taken = taken;
    this.effect = effect;
  }

  public String effect() {
    return effect;
  }

  boolean timed() {
    return this == INVINCIBILITY || this == SPEED;
  }
}
