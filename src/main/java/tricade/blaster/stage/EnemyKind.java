package tricade.blaster.stage;

import static tricade.blaster.stage.BulletKind.BUBBLE;
import static tricade.blaster.stage.BulletKind.FEATHER;
import static tricade.blaster.stage.BulletKind.NEEDLE;
import static tricade.blaster.stage.BulletKind.ORB;
import static tricade.blaster.stage.BulletKind.PETAL;
import static tricade.blaster.stage.BulletKind.SHARD;
import static tricade.blaster.stage.BulletKind.SHELL;
import static tricade.blaster.stage.BulletKind.STAR;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.content.shooter.Volley;
import tricade.core.Ids;

/** Every enemy but the bosses: its half width and height, strength, points, movement and gun. */
@SuppressWarnings("ImmutableEnumChecker") // A gun is a record of values.
public enum EnemyKind implements EnemyType {
  CHASER(18, 18, 1, 10, Movement.CHASE, null, "Follows you; its touch stuns"),
  DARTER(15, 17, 1, 15, Movement.DART, null, "Takes aim, then dashes"),
  MINE(17, 17, 2, 20, Movement.DRIFT, null, "Bursts into shards"),
  GUNSHIP(
      29, 22, 5, 40, Movement.PATROL, Gun.aimed(ORB, 1, 0, 250, 1.9), "Holds its line and fires"),
  SCOUT(18, 18, 3, 20, Movement.ON_COURSE, null, "Unarmed, and never alone"),
  WASP(19, 19, 5, 40, Movement.ON_COURSE, Gun.aimed(NEEDLE, 1, 0, 250, 3.4), "Stings as it passes"),
  SPINNER(21, 21, 16, 80, Movement.ON_COURSE, Gun.ring(ORB, 6, 160, 2.6), "Throws rings of shot"),
  LANCER(15, 26, 5, 50, Movement.DIVE, null, "Drops on whoever is below it"),
  BOMBER(
      38,
      28,
      56,
      250,
      Movement.ON_COURSE,
      Gun.down(SHELL, 5, 24, 170, 2.2),
      "Slow and tough; lays shells"),
  CARRIER(26, 22, 6, 100, Movement.ON_COURSE, null, "Brings you a weapon or a bomb"),
  GUARD(
      27,
      25,
      10,
      120,
      Movement.ON_COURSE,
      Gun.aimed(ORB, 3, 16, 210, 2.8),
      "Lowers its shield only to fire"),
  SPLITTER(27, 27, 12, 90, Movement.ON_COURSE, null, "Bursts into spawnlings"),
  SPAWNLING(12, 12, 1, 10, Movement.HOME, null, "Small, and drawn to you for a while"),
  ROCK(30, 30, 12, 30, Movement.ON_COURSE, null, "Breaks into pebbles"),
  PEBBLE(14, 14, 1, 10, Movement.ON_COURSE, null, "Flies on from a broken rock"),
  MISSILE(13, 13, 2, 20, Movement.HOME, null, "Turns after you; shoot it down"),
  RAY(
      31,
      22,
      9,
      70,
      Movement.ON_COURSE,
      Gun.down(ORB, 2, 70, 190, 1.9),
      "Fires off both wings, never ahead"),
  SNIPER(21, 25, 16, 150, Movement.SNIPE, null, "Stops, shows its line, then fires down it"),
  TURRET(
      23,
      23,
      14,
      100,
      Movement.GROUNDED,
      Gun.aimed(ORB, 1, 0, 220, 2.4),
      "Follows you with its gun"),
  TANK(
      25,
      25,
      16,
      150,
      Movement.CRAWL,
      Gun.aimed(NEEDLE, 2, 12, 240, 3),
      "Crosses the ground, firing pairs"),
  BOAT(
      21, 34, 16, 150, Movement.SAIL, Gun.aimed(ORB, 3, 24, 190, 3.2), "Sails at you, firing fans"),
  SILO(
      27,
      27,
      26,
      200,
      Movement.GROUNDED,
      Gun.launcher(MISSILE, 1, 0, 2.8),
      "Opens to launch missiles"),
  NEST(
      31,
      31,
      30,
      200,
      Movement.GROUNDED,
      Gun.launcher(SPAWNLING, 2, 120, 2.6),
      "Hatches spawnlings"),
  DEPOT(27, 23, 5, 100, Movement.GROUNDED, null, "Harmless, and full of gems"),
  MITE(17, 17, 2, 20, Movement.ON_COURSE, null, "Works the mine in swarms"),
  BORER(20, 30, 8, 120, Movement.DIVE, null, "Drills down at you, and breaks into pebbles"),
  SKIMMER(
      18,
      18,
      3,
      30,
      Movement.ON_COURSE,
      Gun.down(BUBBLE, 1, 0, 150, 4.6),
      "Leaps over the waves, dropping bubbles"),
  DIVER(
      24,
      38,
      18,
      250,
      Movement.SAIL,
      Gun.ring(BUBBLE, 8, 140, 3.4),
      "Can be hit only as it surfaces to fire"),
  RACER(18, 18, 2, 40, Movement.ON_COURSE, null, "Tears through the streets"),
  PURSUER(
      31,
      27,
      30,
      250,
      Movement.ON_COURSE,
      Gun.aimed(FEATHER, 3, 14, 230, 2.6),
      "Overtakes you, and fires back"),
  GNAT(17, 17, 3, 30, Movement.ON_COURSE, Gun.aimed(STAR, 1, 0, 170, 7), "Glows in the dark"),
  BLOOM(
      30,
      30,
      34,
      250,
      Movement.GROUNDED,
      Gun.ring(PETAL, 7, 120, 3),
      "Scatters its petals all round"),
  SENTRY(17, 17, 5, 40, Movement.ON_COURSE, null, "Patrols in ranks, from any side"),
  PRISM(
      26,
      26,
      26,
      220,
      Movement.ON_COURSE,
      Gun.down(STAR, 4, 50, 170, 2.4),
      "Throws its light out to the sides");

  public static final List<EnemyKind> ALL = List.of(values());

  private final int halfWidth;
  private final int halfHeight;
  private final int strength;
  private final int points;
  private final Movement movement;
  private final Optional<Gun> gun;
  private final String habit;

  EnemyKind(
      int halfWidth,
      int halfHeight,
      int strength,
      int points,
      Movement movement,
      @Nullable Gun gun,
      String habit) {
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.strength = strength;
    this.points = points;
    this.movement = movement;
    this.gun = Optional.ofNullable(gun);
    this.habit = habit;
  }

  @Override
  public String id() {
    return Ids.of(this);
  }

  @Override
  public String sprite() {
    return id();
  }

  @Override
  public int halfWidth() {
    return halfWidth;
  }

  @Override
  public int halfHeight() {
    return halfHeight;
  }

  @Override
  public int strength() {
    return strength;
  }

  @Override
  public int points() {
    return points;
  }

  @Override
  public boolean onGround() {
    return movement.onGround();
  }

  @Override
  public Movement movement() {
    return movement;
  }

  @Override
  public Optional<Gun> gun() {
    return gun;
  }

  public String habit() {
    return habit;
  }

  /** What flies out of it when it is shot down. */
  public Optional<AttackPattern> remains() {
    return switch (this) {
      case MINE ->
          Optional.of(
              new AttackPattern.Shoot(
                  Shot.straight(SHARD, 190),
                  new Volley(8, 0, 45),
                  Direction.DOWN,
                  AttackPattern.Origin.CENTRE));
      case SPLITTER ->
          Optional.of(
              new AttackPattern.Launch(
                  SPAWNLING, new Volley(4, 0, 90), AttackPattern.Origin.CENTRE));
      case ROCK, BORER ->
          Optional.of(
              new AttackPattern.Launch(PEBBLE, new Volley(3, 0, 55), AttackPattern.Origin.CENTRE));
      default -> Optional.empty();
    };
  }

  /** Whether it fires or goes for a ship, rather than just being in the way. */
  boolean attacks() {
    return gun.isPresent()
        || (movement != Movement.ON_COURSE && movement != Movement.DRIFT && !onGround());
  }
}
