package tricade.blaster.mode;

import static tricade.language.Messages.msgc;

import tricade.blaster.stage.BulletKind;
import tricade.language.Labelled;
import tricade.language.Message;

/** What a ship fires. The {@link Armoury} says how each grows. */
public enum Weapon implements Labelled {
  CANNON(msgc("weapon", "Cannon"), BulletKind.SHOT, 900, 0, 0),
  SPREAD(msgc("weapon", "Spread"), BulletKind.SPREAD, 960, 9, 5.5),
  LANCE(msgc("weapon", "Lance"), BulletKind.LANCE, 1320, 18, 0),
  SEEKER(msgc("weapon", "Seeker"), BulletKind.SEEKER, 720, 12, 16);

  /** The part of its fan that a weapon keeps while the ship is focused. */
  private static final double FOCUSED_FAN = 0.3;

  private final Message label;

  /** In world units a second. */
  public final int speed;

  public final BulletKind bullet;

  /** Between neighbouring shots: world units at the muzzle, and degrees. */
  private final int spacing;

  private final double fan;

  Weapon(Message label, BulletKind bullet, int speed, int spacing, double fan) {
    this.label = label;
    this.bullet = bullet;

    this.speed = speed;
    this.spacing = spacing;
    this.fan = fan;
  }

  @Override
  public Message label() {
    return label;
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
