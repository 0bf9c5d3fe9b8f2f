package tricade.blaster.mode;

import tricade.blaster.stage.BulletKind;

/** What a ship fires. The {@link Armoury} says how each grows. */
public enum Weapon {
  CANNON(BulletKind.SHOT, 900, 0, 0),
  SPREAD(BulletKind.SPREAD, 960, 9, 5.5),
  LANCE(BulletKind.LANCE, 1320, 18, 0),
  SEEKER(BulletKind.SEEKER, 720, 12, 16);

  /** The part of its fan that a weapon keeps while the ship is focused. */
  private static final double FOCUSED_FAN = 0.3;

  /** In world units a second. */
  public final int speed;

  public final BulletKind bullet;

  /** Between neighbouring shots: world units at the muzzle, and degrees. */
  private final int spacing;

  private final double fan;

  Weapon(BulletKind bullet, int speed, int spacing, double fan) {
    this.bullet = bullet;

    this.speed = speed;
    this.spacing = spacing;
    this.fan = fan;
  }

  /**
   * How far right of the ship a shot leaves, given how many places it is from the middle of its
   * volley.
   */
  public double offset(double place, boolean focused) {
    return place * spacing * (focused ? 0.7 : 1);
  }

  /** Its heading in degrees, 90 being straight up. */
  public double heading(double place, boolean focused) {
    return 90 - place * fan * (focused ? FOCUSED_FAN : 1);
  }
}
