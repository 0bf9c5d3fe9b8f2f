package tricade.blaster.stage;

import static tricade.blaster.stage.BulletKind.BUBBLE;
import static tricade.blaster.stage.BulletKind.FEATHER;
import static tricade.blaster.stage.BulletKind.NEEDLE;
import static tricade.blaster.stage.BulletKind.ORB;
import static tricade.blaster.stage.BulletKind.PETAL;
import static tricade.blaster.stage.BulletKind.SHARD;
import static tricade.blaster.stage.BulletKind.SHELL;
import static tricade.blaster.stage.BulletKind.STAR;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.content.shooter.Volley;
import tricade.core.Ids;
import tricade.language.Labelled;
import tricade.language.Message;

/** Every enemy but the bosses: its half width and height, strength, points, movement and gun. */
@SuppressWarnings("ImmutableEnumChecker") // A gun is a record of values.
public enum EnemyKind implements EnemyType, Labelled {
  CHASER(
      msgc("enemy", "Chaser"),
      18,
      18,
      1,
      10,
      Movement.CHASE,
      null,
      msg("Follows you; its touch stuns")),
  DARTER(
      msgc("enemy", "Darter"), 15, 17, 1, 15, Movement.DART, null, msg("Takes aim, then dashes")),
  MINE(msgc("enemy", "Mine"), 17, 17, 2, 20, Movement.DRIFT, null, msg("Bursts into shards")),
  GUNSHIP(
      msgc("enemy", "Gunship"),
      29,
      22,
      5,
      40,
      Movement.PATROL,
      Gun.aimed(ORB, 1, 0, 250, 1.9),
      msg("Holds its line and fires")),
  SCOUT(
      msgc("enemy", "Scout"),
      18,
      18,
      3,
      20,
      Movement.ON_COURSE,
      null,
      msg("Unarmed, and never alone")),
  WASP(
      msgc("enemy", "Wasp"),
      19,
      19,
      5,
      40,
      Movement.ON_COURSE,
      Gun.aimed(NEEDLE, 1, 0, 250, 3.4),
      msg("Stings as it passes")),
  SPINNER(
      msgc("enemy", "Spinner"),
      21,
      21,
      16,
      80,
      Movement.ON_COURSE,
      Gun.ring(ORB, 6, 160, 2.6),
      msg("Throws rings of shot")),
  LANCER(
      msgc("enemy", "Lancer"),
      15,
      26,
      5,
      50,
      Movement.DIVE,
      null,
      msg("Drops on whoever is below it")),
  BOMBER(
      msgc("enemy", "Bomber"),
      38,
      28,
      56,
      250,
      Movement.ON_COURSE,
      Gun.down(SHELL, 5, 24, 170, 2.2),
      msg("Slow and tough; lays shells")),
  CARRIER(
      msgc("enemy", "Carrier"),
      26,
      22,
      6,
      100,
      Movement.ON_COURSE,
      null,
      msg("Brings you a weapon or a bomb")),
  GUARD(
      msgc("enemy", "Guard"),
      27,
      25,
      10,
      120,
      Movement.ON_COURSE,
      Gun.aimed(ORB, 3, 16, 210, 2.8),
      msg("Lowers its shield only to fire")),
  SPLITTER(
      msgc("enemy", "Splitter"),
      27,
      27,
      12,
      90,
      Movement.ON_COURSE,
      null,
      msg("Bursts into spawnlings")),
  SPAWNLING(
      msgc("enemy", "Spawnling"),
      12,
      12,
      1,
      10,
      Movement.HOME,
      null,
      msg("Small, and drawn to you for a while")),
  ROCK(msgc("enemy", "Rock"), 30, 30, 12, 30, Movement.ON_COURSE, null, msg("Breaks into pebbles")),
  PEBBLE(
      msgc("enemy", "Pebble"),
      14,
      14,
      1,
      10,
      Movement.ON_COURSE,
      null,
      msg("Flies on from a broken rock")),
  MISSILE(
      msgc("enemy", "Missile"),
      13,
      13,
      2,
      20,
      Movement.HOME,
      null,
      msg("Turns after you; shoot it down")),
  RAY(
      msgc("enemy", "Ray"),
      31,
      22,
      9,
      70,
      Movement.ON_COURSE,
      Gun.down(ORB, 2, 70, 190, 1.9),
      msg("Fires off both wings, never ahead")),
  SNIPER(
      msgc("enemy", "Sniper"),
      21,
      25,
      16,
      150,
      Movement.SNIPE,
      null,
      msg("Stops, shows its line, then fires down it")),
  TURRET(
      msgc("enemy", "Turret"),
      23,
      23,
      14,
      100,
      Movement.GROUNDED,
      Gun.aimed(ORB, 1, 0, 220, 2.4),
      msg("Follows you with its gun")),
  TANK(
      msgc("enemy", "Tank"),
      25,
      25,
      16,
      150,
      Movement.CRAWL,
      Gun.aimed(NEEDLE, 2, 12, 240, 3),
      msg("Crosses the ground, firing pairs")),
  BOAT(
      msgc("enemy", "Boat"),
      21,
      34,
      16,
      150,
      Movement.SAIL,
      Gun.aimed(ORB, 3, 24, 190, 3.2),
      msg("Sails at you, firing fans")),
  SILO(
      msgc("enemy", "Silo"),
      27,
      27,
      26,
      200,
      Movement.GROUNDED,
      Gun.launcher(MISSILE, 1, 0, 2.8),
      msg("Opens to launch missiles")),
  NEST(
      msgc("enemy", "Nest"),
      31,
      31,
      30,
      200,
      Movement.GROUNDED,
      Gun.launcher(SPAWNLING, 2, 120, 2.6),
      msg("Hatches spawnlings")),
  DEPOT(
      msgc("enemy", "Depot"),
      27,
      23,
      5,
      100,
      Movement.GROUNDED,
      null,
      msg("Harmless, and full of gems")),
  MITE(
      msgc("enemy", "Mite"),
      17,
      17,
      2,
      20,
      Movement.ON_COURSE,
      null,
      msg("Works the mine in swarms")),
  BORER(
      msgc("enemy", "Borer"),
      20,
      30,
      8,
      120,
      Movement.DIVE,
      null,
      msg("Drills down at you, and breaks into pebbles")),
  SKIMMER(
      msgc("enemy", "Skimmer"),
      18,
      18,
      3,
      30,
      Movement.ON_COURSE,
      Gun.down(BUBBLE, 1, 0, 150, 4.6),
      msg("Leaps over the waves, dropping bubbles")),
  DIVER(
      msgc("enemy", "Diver"),
      24,
      38,
      18,
      250,
      Movement.SAIL,
      Gun.ring(BUBBLE, 8, 140, 3.4),
      msg("Can be hit only as it surfaces to fire")),
  RACER(
      msgc("enemy", "Racer"),
      18,
      18,
      2,
      40,
      Movement.ON_COURSE,
      null,
      msg("Tears through the streets")),
  PURSUER(
      msgc("enemy", "Pursuer"),
      31,
      27,
      30,
      250,
      Movement.ON_COURSE,
      Gun.aimed(FEATHER, 3, 14, 230, 2.6),
      msg("Overtakes you, and fires back")),
  GNAT(
      msgc("enemy", "Gnat"),
      17,
      17,
      3,
      30,
      Movement.ON_COURSE,
      Gun.aimed(STAR, 1, 0, 170, 7),
      msg("Glows in the dark")),
  BLOOM(
      msgc("enemy", "Bloom"),
      30,
      30,
      34,
      250,
      Movement.GROUNDED,
      Gun.ring(PETAL, 7, 120, 3),
      msg("Scatters its petals all round")),
  SENTRY(
      msgc("enemy", "Sentry"),
      17,
      17,
      5,
      40,
      Movement.ON_COURSE,
      null,
      msg("Patrols in ranks, from any side")),
  PRISM(
      msgc("enemy", "Prism"),
      26,
      26,
      26,
      220,
      Movement.ON_COURSE,
      Gun.down(STAR, 4, 50, 170, 2.4),
      msg("Throws its light out to the sides"));

  public static final List<EnemyKind> ALL = List.of(values());

  private final Message label;
  private final int halfWidth;
  private final int halfHeight;
  private final int strength;
  private final int points;
  private final Movement movement;
  private final Optional<Gun> gun;
  private final Message habit;

  EnemyKind(
      Message label,
      int halfWidth,
      int halfHeight,
      int strength,
      int points,
      Movement movement,
      @Nullable Gun gun,
      Message habit) {
    this.label = label;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.strength = strength;
    this.points = points;
    this.movement = movement;
    this.gun = Optional.ofNullable(gun);
    this.habit = habit;
  }

  @Override
  public Message label() {
    return label;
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

  public Message habit() {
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
