package tricade.blaster.stage;

import tricade.core.Ticks;

/**
 * One enemy bullet, and how it flies.
 *
 * @param speed in world units a second
 * @param accel how much that grows in a second
 * @param curve the degrees a second that it turns by, for its first two seconds
 * @param burst how many it breaks into; zero if it does not
 * @param fuse the ticks until it does
 */
public record Shot(BulletKind kind, double speed, double accel, double curve, int burst, int fuse) {
  static final int USUAL_FUSE = Ticks.of(1.2);

  public static Shot straight(BulletKind kind, double speed) {
    return new Shot(kind, speed, 0, 0, 0, USUAL_FUSE);
  }
}
