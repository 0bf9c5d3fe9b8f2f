package tricade.blaster;

import static tricade.blaster.Armament.NONE;
import static tricade.blaster.Armament.aimed;
import static tricade.blaster.Armament.down;
import static tricade.blaster.Armament.ring;
import static tricade.blaster.Bullet.Kind.NEEDLE;
import static tricade.blaster.Bullet.Kind.ORB;
import static tricade.blaster.Bullet.Kind.SHARD;
import static tricade.blaster.Bullet.Kind.SHELL;

import java.util.List;

/**
 * Everything that can be shot: its half width and height, strength, points, movement and armament.
 */
@SuppressWarnings("ImmutableEnumChecker") // An armament is a record of values.
public enum EnemyKind {
  CHASER(18, 18, 1, 10, Movement.CHASE, NONE, "Follows you; its touch stuns"),
  DARTER(15, 17, 1, 15, Movement.DART, NONE, "Takes aim, then dashes"),
  MINE(17, 17, 2, 20, Movement.DRIFT, NONE, "Bursts into shards"),
  GUNSHIP(29, 22, 5, 40, Movement.PATROL, aimed(ORB, 1, 0, 250, 1.9), "Holds its line and fires"),
  SCOUT(18, 18, 3, 20, Movement.ON_COURSE, NONE, "Unarmed, and never alone"),
  WASP(19, 19, 5, 40, Movement.ON_COURSE, aimed(NEEDLE, 1, 0, 250, 3.4), "Stings as it passes"),
  SPINNER(21, 21, 16, 80, Movement.ON_COURSE, ring(ORB, 6, 160, 2.6), "Throws rings of shot"),
  LANCER(15, 26, 5, 50, Movement.DIVE, NONE, "Drops on whoever is below it"),
  BOMBER(
      38,
      28,
      56,
      250,
      Movement.ON_COURSE,
      down(SHELL, 5, 24, 170, 2.2),
      "Slow and tough; lays shells"),
  CARRIER(26, 22, 6, 100, Movement.ON_COURSE, NONE, "Brings you a weapon or a bomb"),
  GUARD(
      27,
      25,
      10,
      120,
      Movement.ON_COURSE,
      aimed(ORB, 3, 16, 210, 2.8),
      "Lowers its shield only to fire"),
  SPLITTER(27, 27, 12, 90, Movement.ON_COURSE, NONE, "Bursts into spawnlings"),
  SPAWNLING(12, 12, 1, 10, Movement.HOME, NONE, "Small, and drawn to you for a while"),
  ROCK(30, 30, 12, 30, Movement.ON_COURSE, NONE, "Breaks into pebbles"),
  PEBBLE(14, 14, 1, 10, Movement.ON_COURSE, NONE, "Flies on from a broken rock"),
  MISSILE(13, 13, 2, 20, Movement.HOME, NONE, "Turns after you; shoot it down"),
  RAY(
      31,
      22,
      9,
      70,
      Movement.ON_COURSE,
      down(ORB, 2, 70, 190, 1.9),
      "Fires off both wings, never ahead"),
  SNIPER(21, 25, 16, 150, Movement.SNIPE, NONE, "Stops, shows its line, then fires down it"),
  TURRET(
      23, 23, 14, 100, Movement.GROUNDED, aimed(ORB, 1, 0, 220, 2.4), "Follows you with its gun"),
  TANK(
      25,
      25,
      16,
      150,
      Movement.CRAWL,
      aimed(NEEDLE, 2, 12, 240, 3),
      "Crosses the ground, firing pairs"),
  BOAT(21, 34, 16, 150, Movement.SAIL, aimed(ORB, 3, 24, 190, 3.2), "Sails at you, firing fans"),
  SILO(
      27,
      27,
      26,
      200,
      Movement.GROUNDED,
      new Armament.Launcher(() -> EnemyKind.MISSILE, 1, 0, 2.8),
      "Opens to launch missiles"),
  NEST(
      31,
      31,
      30,
      200,
      Movement.GROUNDED,
      new Armament.Launcher(() -> EnemyKind.SPAWNLING, 2, 120, 2.6),
      "Hatches spawnlings"),
  DEPOT(27, 23, 5, 100, Movement.GROUNDED, NONE, "Harmless, and full of gems"),
  BOULDER(88, 72, 90, 1500, "A mine with guns in its shafts"),
  BATTLESHIP(52, 128, 90, 2000, "Four turrets on one deck"),
  TRAIN(36, 196, 100, 2500, "Armoured from end to end"),
  WORM(72, 72, 110, 3000, "Four eyes around a mouth"),
  GATE(232, 50, 120, 3500, "The fortress's front door"),
  EXCAVATOR(124, 66, 520, 5000, "Rams, and hurls rocks"),
  LEVIATHAN(120, 66, 800, 8000, "Waves of shot, and torpedoes"),
  MATRIARCH(78, 54, 60, 500, "Spits venom, and lunges"),
  DREADNOUGHT(112, 54, 85, 1000, "Turrets, and a beam"),
  SOVEREIGN(150, 76, 1900, 20000, "All that the others have, and more");

  public static final List<EnemyKind> ALL = List.of(values());
  private static final Armament SHARDS = down(SHARD, 8, 45, 190, 0);
  private static final Armament SPAWNLINGS = new Armament.Launcher(() -> SPAWNLING, 4, 90, 0);
  private static final Armament PEBBLES = new Armament.Launcher(() -> PEBBLE, 3, 55, 0);

  final int halfWidth;
  final int halfHeight;
  final int strength;
  final int points;
  final Movement movement;
  final Armament armament;
  private final String habit;

  EnemyKind(
      int halfWidth,
      int halfHeight,
      int strength,
      int points,
      Movement movement,
      Armament armament,
      String habit) {
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.strength = strength;
    this.points = points;
    this.movement = movement;
    this.armament = armament;
    this.habit = habit;
  }

  /** A boss or a set piece, which has a {@link BossPlan} of the same name. */
  EnemyKind(int halfWidth, int halfHeight, int strength, int points, String habit) {
    this(halfWidth, halfHeight, strength, points, Movement.BY_PLAN, NONE, habit);
  }

  public String habit() {
    return habit;
  }

  public boolean isBoss() {
    return movement == Movement.BY_PLAN;
  }

  public List<BossPlan.Mount> mounts() {
    return BossPlan.of(this).mounts();
  }

  public boolean isSetPiece() {
    return isBoss() && BossPlan.of(this).role() != BossPlan.Role.BOSS;
  }

  /** A ship flies over what is on the ground. */
  public boolean onGround() {
    return isBoss() ? BossPlan.of(this).onGround() : movement.onGround();
  }

  /** What flies out of it when it is shot down. */
  Armament remains() {
    return switch (this) {
      case MINE -> SHARDS;
      case SPLITTER -> SPAWNLINGS;
      case ROCK -> PEBBLES;
      default -> NONE;
    };
  }
}
