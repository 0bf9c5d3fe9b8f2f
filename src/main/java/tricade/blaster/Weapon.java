package tricade.blaster;

import java.util.ArrayList;
import java.util.List;
import tricade.blaster.stage.BulletKind;

/** What a ship fires. Each but the cannon grows through four levels. */
public enum Weapon {
  CANNON(BulletKind.SHOT, BlasterEvent.FIRED, 900, 0, 0, new Level(1, 12)),
  SPREAD(
      BulletKind.SPREAD,
      BlasterEvent.FIRED,
      960,
      9,
      5.5,
      new Level(2, 9),
      new Level(3, 9),
      new Level(5, 10),
      new Level(7, 10)),
  LANCE(
      BulletKind.LANCE,
      BlasterEvent.LANCE_FIRED,
      1320,
      18,
      0,
      new Level(1, 9),
      new Level(2, 13),
      new Level(2, 10),
      new Level(3, 12)),
  SEEKER(
      BulletKind.SEEKER,
      BlasterEvent.SEEKER_FIRED,
      720,
      12,
      16,
      new Level(2, 12),
      new Level(3, 12),
      new Level(4, 12),
      new Level(5, 12));

  public static final int LEVELS = 4;

  private record Level(int shots, int reload) {}

  final BlasterEvent sound;

  /** In world units a second. */
  final int speed;

  private final BulletKind bullet;

  /** Between neighbouring shots: world units at the muzzle, and degrees. */
  private final int spacing;

  private final double fan;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Level> levels;

  Weapon(
      BulletKind bullet, BlasterEvent sound, int speed, int spacing, double fan, Level... levels) {
    this.bullet = bullet;
    this.sound = sound;
    this.speed = speed;
    this.spacing = spacing;
    this.fan = fan;
    this.levels = List.of(levels);
  }

  int topLevel() {
    return levels.size();
  }

  int reload(int level) {
    return levels.get(level - 1).reload();
  }

  List<Bullet> fire(Ship ship) {
    int shots = levels.get(ship.weaponLevel - 1).shots();
    List<Bullet> volley = new ArrayList<>();
    for (int i = 0; i < shots; i++) {
      double place = i - (shots - 1) / 2.0;
      Bullet shot =
          Bullet.fired(bullet, ship.x + place * spacing, ship.y - 12, 90 - place * fan, speed);
      shot.player = ship.player;
      volley.add(shot);
    }
    return volley;
  }
}
