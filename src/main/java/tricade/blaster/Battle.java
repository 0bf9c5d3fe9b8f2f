package tricade.blaster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tricade.blaster.mode.Fitting;
import tricade.blaster.mode.ModeRules;
import tricade.blaster.mode.Twist;
import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Gun;
import tricade.blaster.stage.Power;
import tricade.blaster.stage.Shot;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.Surroundings;
import tricade.content.flight.Curves;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Pressure;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** Everything on the field, in any mode. A {@link Director} sends enemies into it. */
public final class Battle {
  static final int MOST_LIVES = 99;

  /** With these limits, half a minute of snapshots fits a small heap. */
  private static final int MOST_BULLETS = 2000;

  private static final int MOST_BOSSES = 8;
  private static final int GEM_POINTS = 50;
  private static final int SECRET_POINTS = 5000;

  /** An enemy that was in reach for less breaks no chain by getting away. */
  private static final int FAIR_TICKS = Ticks.of(0.75);

  final transient ModeRules rules;
  final transient Twist.Modifiers twist;
  final List<Ship> ships = new ArrayList<>();
  final List<Enemy> enemies = new ArrayList<>();

  /** Those that have been sent and have yet to enter. */
  final List<Enemy> incoming = new ArrayList<>();

  final List<Bullet> shots = new ArrayList<>();
  final List<Bullet> bullets = new ArrayList<>();
  final List<Pickup> pickups = new ArrayList<>();
  final Chain chain = new Chain();
  Tally tally = new Tally();

  /** Shared by the players. */
  int lives;

  /** The level's own factor on the speed of enemies and their shots. */
  double levelPace = 1;

  /** The stun that ends the game; zero if none does. */
  int stunLimit;

  /** The paths and bosses that this level can name. */
  transient Definitions<BossDesign> definitions = Definitions.none();

  transient Curves curves = new Curves(definitions::path);
  final Difficulty difficulty;
  final Lightning lightning = new Lightning();
  Surroundings surroundings = Surroundings.CALM;

  /** How many lives the score has earned so far. */
  private int livesEarned;

  private final Pressure pressure;
  private final Consumer<Event> events;

  Battle(
      ModeRules rules,
      Twist.Modifiers twist,
      int players,
      Difficulty difficulty,
      Consumer<Event> events) {
    this.rules = rules;
    this.twist = twist;
    this.difficulty = difficulty;
    this.events = events;
    pressure = rules.authored() ? Pressure.of(difficulty) : Pressure.ofSpeedAlone(difficulty);
    lives = rules.lives().first() + 2 * (players - 1);
    for (int player = 0; player < players; player++) {
      Ship ship = new Ship(player, players, rules.arms());
      ship.bombs = twist.firstBombs;
      restock(ship);
      ships.add(ship);
      setWeaponLevel(ship, 1);
    }
  }

  void tick(List<Controls> players) {
    tally.ticks++;
    ships.forEach(ship -> fly(ship, players.get(ship.player)));
    incoming.removeIf(this::enters);
    enemies.forEach(enemy -> enemy.tick(this));
    enemies.stream()
        .filter(Enemy::gone)
        .forEach(
            enemy -> {
              if (rules.bosses().duels() && enemy.ticksInReach < FAIR_TICKS) {
                chain.excuse(enemy);
              } else {
                chain.escaped(enemy);
              }
            });
    enemies.removeIf(Enemy::gone);
    pickups.replaceAll(
        pickup -> pickup.next(nearestShip(pickup.x(), pickup.y()), surroundings.scroll()));
    pickups.removeIf(pickup -> pickup.y() > World.HEIGHT + 20);
    lightning.tick(this);
    new Collisions(this).resolve();
    if (lives > 0 && livesEarned < rules.lives().forScore().earnedBy(score())) {
      livesEarned = rules.lives().forScore().earnedBy(score());
      lives = Numbers.cappedSum(lives, 1);
      emit(BlasterEvent.EXTRA_SHIP.at(ships.get(0).x, ships.get(0).y));
    }
  }

  void fit(Fitting fitting, int player) {
    Ship ship = ships.get(player);
    ship.fittings.add(fitting);
    emit(BlasterEvent.FITTING_TAKEN.at(ship.x, ship.y, player, fitting));
  }

  /** Sweeps the field for a new level. */
  void clear(Definitions<BossDesign> ofLevel) {
    definitions = ofLevel;
    curves = new Curves(ofLevel::path);
    List.of(enemies, incoming, shots, bullets).forEach(List::clear);
    pickups.removeIf(pickup -> !pickup.falls());
    chain.forgetFormations();
    ships.forEach(Ship::clearEffects);
    surroundings = Surroundings.CALM;
    tally = new Tally();
    tally.scoreAtStart = score();
  }

  boolean hasRoomFor(int more) {
    return enemies.size() + incoming.size() + more <= Stage.MOST_AT_ONCE;
  }

  boolean hasRoomForBoss() {
    return Stream.concat(enemies.stream(), incoming.stream()).filter(Boss.class::isInstance).count()
        < MOST_BOSSES;
  }

  /** It enters at the next tick, or after its delay. */
  void admit(Enemy enemy) {
    incoming.add(enemy);
  }

  /** It is on the field at once. */
  void enter(Enemy enemy) {
    enemy.reload = enemy.kind.gun().map(this::reload).orElse(0);
    enemies.add(enemy);
    tally.spawned += enemy.minion ? 0 : 1;
    if (enemy instanceof Boss) {
      emit(BlasterEvent.BOSS_ARRIVED.about(enemy.kind, enemy.x, enemy.y, 0));
    }
  }

  /** Says whether the ship could take it. */
  boolean give(Ship ship, Power power) {
    if (!ship.canTake(power)) {
      return false;
    }
    int livesBefore = lives;
    switch (power) {
      case HEALTH -> {
        lives = Math.min(Math.max(lives, rules.lives().most()), Numbers.cappedSum(lives, 2));
        ship.showHealing();
      }
      case INVINCIBILITY, SPEED -> ship.startPower(power);
      case SPREAD, LANCE, SEEKER -> {
        ship.earn(ship.weaponLevel == rules.arms().armoury().topLevel() ? 10 * GEM_POINTS : 0);
        ship.weapon = Weapon.valueOf(power.name());
        setWeaponLevel(ship, ship.weaponLevel + 1);
      }
      case BOMB -> ship.bombs = Math.min(twist.mostBombs, ship.bombs + 1);
      case GEM -> ship.earn(GEM_POINTS * (ship.fittings.has(Fitting.MAGNET) ? 2 : 1));
      case SECRET -> {
        ship.earn(SECRET_POINTS);
        lives = Numbers.cappedSum(lives, 1);
        tally.secretFound = true;
      }
    }
    emit(BlasterEvent.taking(power).at(ship.x, ship.y, lives - livesBefore, power));
    return true;
  }

  void setWeaponLevel(Ship ship, int level) {
    ship.weaponLevel =
        Math.min(
            Math.max(level, twist.lowestWeaponLevel),
            Math.min(twist.highestWeaponLevel, rules.arms().armoury().topLevel()));
  }

  /** A hit that does not stun. */
  void hurt(Ship ship) {
    if (ship.invincible() || ship.recovering() || lives == 0) {
      return;
    }
    if (ship.fittings.absorbsHit()) {
      ship.spare(Ticks.of(1.5));
      emit(BlasterEvent.SHIELD_BROKEN.at(ship.x, ship.y));
      return;
    }
    lives--;
    tally.hits++;
    chain.length = 0;
    if (rules.lives().hitDestroysShip()) {
      emit(BlasterEvent.SHIP_LOST.at(ship.x, ship.y));
      // One of the two levels that it costs can be caught again.
      pickups.add(Pickup.falling(Power.valueOf(ship.weapon.name()), ship.x, ship.y - 260));
      setWeaponLevel(ship, ship.weaponLevel - 2);
      ship.bombs = twist.bombsOutlastShip ? ship.bombs : 0;
      restock(ship);
      ship.destroy();
    } else {
      emit(BlasterEvent.PLAYER_HURT.at(ship.x, ship.y));
      setWeaponLevel(ship, ship.weaponLevel - 1);
      ship.spare(Ticks.of(1));
    }
  }

  /** Of those that are present, if any is. */
  Ship nearestShip(double x, double y) {
    Ship nearest = ships.get(0);
    for (Ship ship : ships) {
      if (ship.present()
          && (!nearest.present() || ship.distanceTo(x, y) < nearest.distanceTo(x, y))) {
        nearest = ship;
      }
    }
    return nearest;
  }

  /** In degrees, 90 being straight up. */
  public double angleToShip(double x, double y) {
    Ship ship = nearestShip(x, y);
    return Math.toDegrees(StrictMath.atan2(y - ship.y, ship.x - x));
  }

  void fire(Shot shot, double x, double y, double degrees) {
    if (bullets.size() < MOST_BULLETS) {
      bullets.add(Bullet.fired(shot, x, y, degrees, pace()));
    }
  }

  double pace() {
    return levelPace * pressure.pace() * twist.pace;
  }

  /** Later levels fire more often, up to a point. */
  int reload(Gun gun) {
    return Ticks.of(
        gun.reload() / Math.min(3.4, levelPace * levelPace * levelPace) / pressure.fireRate());
  }

  boolean atStunLimit() {
    return stunLimit > 0 && tally.stuns >= stunLimit;
  }

  boolean deserted() {
    return enemies.isEmpty() && incoming.isEmpty();
  }

  void emit(Event event) {
    events.accept(event);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("lives", lives)
        .put("lives_earned", livesEarned)
        .put("lightning", lightning.snapshot())
        .put("tally", tally.snapshot())
        .put("chain", chain.snapshot())
        .putAll("ships", ships, Ship::snapshot)
        .putAll("enemies", enemies, Enemy::snapshot)
        .putAll("incoming", incoming, Enemy::snapshot)
        .putAll("shots", shots, Bullet::snapshot)
        .putAll("bullets", bullets, Bullet::snapshot)
        .putAll("pickups", pickups, Pickup::snapshot)
        .build();
  }

  /** Into a battle that has just been cleared. */
  void restore(Snapshot saved) {
    lives = saved.count("lives");
    tally = Tally.restore(saved.part("tally"));
    if (saved.has("lightning")) {
      livesEarned = saved.count("lives_earned");
      lightning.restore(saved.part("lightning"));
    }
    chain.restore(saved.part("chain"));
    List<Snapshot> savedShips = saved.list("ships", ship -> ship);
    Snapshot.check(savedShips.size() == ships.size(), "ships");
    for (Ship ship : ships) {
      ship.restore(savedShips.get(ship.player));
      Snapshot.check((ship.weapon != Weapon.CANNON) == rules.arms().grow(), "weapon");
    }
    enemies.addAll(saved.list("enemies", enemy -> Enemy.restore(enemy, this)));
    incoming.addAll(saved.list("incoming", enemy -> Enemy.restore(enemy, this)));
    shots.addAll(saved.list("shots", shot -> Bullet.restore(shot, ships.size())));
    bullets.addAll(saved.list("bullets", bullet -> Bullet.restore(bullet, 1)));
    pickups.addAll(saved.list("pickups", Pickup::restore));
  }

  private void restock(Ship ship) {
    ship.bombs =
        Math.min(
            twist.mostBombs,
            Math.max(ship.bombs, rules.arms().bombs() + ship.fittings.extraBombs()));
  }

  private boolean enters(Enemy enemy) {
    if (enemy.delay > 0) {
      enemy.delay--;
      return false;
    }
    enter(enemy);
    return true;
  }

  private void fly(Ship ship, Controls controls) {
    if (ship.runTimers()) {
      emit(BlasterEvent.EFFECT_ENDED.at(ship.x, ship.y));
    }
    if (!ship.present()) {
      return;
    }
    ship.focused = rules.arms().focus() && controls.focus();
    ship.steer(controls, surroundings);
    ship.fittings.tick(this, ship, controls.fireHeld());
    if (shots.addAll(ship.fire(controls))) {
      emit(BlasterEvent.firing(ship.weapon).at(ship.x, ship.y));
    }
    if (controls.special() && ship.bombs > 0) {
      ship.bombs--;
      new Collisions(this).bomb(ship);
    }
  }

  public int score() {
    return ships.stream().mapToInt(Ship::score).reduce(0, Numbers::cappedSum);
  }

  public ModeRules rules() {
    return rules;
  }

  public int lives() {
    return lives;
  }

  public Surroundings surroundings() {
    return surroundings;
  }

  public Optional<Beam> lightning() {
    return lightning.bolt();
  }

  public int chain() {
    return chain.length;
  }

  public Tally tally() {
    return tally;
  }

  public List<Ship> ships() {
    return Collections.unmodifiableList(ships);
  }

  /** The boss or set piece on the field. */
  public Optional<Boss> boss() {
    return enemies.stream().filter(Boss.class::isInstance).map(Boss.class::cast).findFirst();
  }

  public List<Enemy> enemies() {
    return Collections.unmodifiableList(enemies);
  }

  public List<Pickup> pickups() {
    return Collections.unmodifiableList(pickups);
  }

  public List<Bullet> shots() {
    return Collections.unmodifiableList(shots);
  }

  public List<Bullet> bullets() {
    return Collections.unmodifiableList(bullets);
  }
}
