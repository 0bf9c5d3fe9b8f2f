package tricade.blaster;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.World;

/** One mission in play: everything on the field, and what touches what. */
public final class MissionRun {
  static final int SHOT_SPEED = 900;

  final Mission mission;
  final Ship ship = new Ship();
  final Spawner spawner;
  final List<Enemy> enemies = new ArrayList<>();
  final List<Bullet> shots = new ArrayList<>();
  final List<Bullet> bullets = new ArrayList<>();
  final List<Pickup> pickups = new ArrayList<>();
  int kills;
  int stuns;
  int points;
  private final Difficulty difficulty;
  private final Consumer<Event> events;

  MissionRun(Mission mission, Difficulty difficulty, Rng rng, Consumer<Event> events) {
    this.mission = mission;
    this.difficulty = difficulty;
    this.events = events;
    spawner = new Spawner(mission, rng);
  }

  void tick(Controls controls) {
    flyShip(controls);
    spawner.tick(this);
    enemies.forEach(enemy -> enemy.tick(this));
    enemies.removeIf(
        enemy ->
            !enemy.kind.isBoss()
                && (Math.abs(enemy.x - World.WIDTH / 2.0) > World.WIDTH / 2.0 + 40
                    || enemy.y < -40
                    || enemy.y > World.HEIGHT + 40));
    shots.removeIf(shot -> shot.flyOut() || hitsEnemy(shot));
    pickups.removeIf(
        pickup ->
            Numbers.length(pickup.x() - ship.x, pickup.y() - ship.y) < Pickup.REACH
                && give(pickup.power()));
    List.copyOf(enemies).stream()
        .filter(enemy -> enemy.gapTo(ship.x, ship.y) < Ship.RADIUS)
        .forEach(this::touch);
    bullets.removeIf(bullet -> bullet.flyOut() || hitsShip(bullet));
  }

  /** Says whether the ship could take it. */
  boolean give(Power power) {
    if (!ship.canTake(power)) {
      return false;
    }
    ship.take(power);
    BlasterEvent kind =
        switch (power) {
          case HEALTH -> BlasterEvent.HEALTH_TAKEN;
          case INVINCIBILITY -> BlasterEvent.SHIELD_TAKEN;
          case SPEED -> BlasterEvent.SPEED_TAKEN;
        };
    emit(kind.at(ship.x, ship.y, 0, power));
    return true;
  }

  boolean allGone() {
    return spawner.toCome() == 0 && enemies.isEmpty();
  }

  boolean atStunLimit() {
    return mission.stunLimit() > 0 && stuns >= mission.stunLimit();
  }

  double pace() {
    return mission.pace() * difficulty.pace();
  }

  double angleToShip(double x, double y) {
    return Math.toDegrees(StrictMath.atan2(y - ship.y, ship.x - x));
  }

  void fire(Bullet.Kind kind, double x, double y, double degrees, double speed) {
    bullets.add(Bullet.fired(kind, x, y, degrees, speed * pace()));
  }

  void hurtShip() {
    if (ship.hurt()) {
      emit(BlasterEvent.PLAYER_HURT.at(ship.x, ship.y));
    }
  }

  void emit(Event event) {
    events.accept(event);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("kills", kills)
        .put("stuns", stuns)
        .put("points", points)
        .put("ship", ship.snapshot())
        .put("spawner", spawner.snapshot())
        .putAll("enemies", enemies, Enemy::snapshot)
        .putAll("shots", shots, Bullet::snapshot)
        .putAll("bullets", bullets, Bullet::snapshot)
        .putAll("pickups", pickups, Pickup::snapshot)
        .build();
  }

  void restore(Snapshot saved) {
    kills = saved.count("kills");
    stuns = saved.count("stuns");
    points = saved.count("points");
    ship.restore(saved.part("ship"));
    spawner.restore(saved.part("spawner"));
    enemies.addAll(saved.list("enemies", Enemy::restore));
    shots.addAll(saved.list("shots", Bullet::restore));
    bullets.addAll(saved.list("bullets", Bullet::restore));
    pickups.addAll(saved.list("pickups", Pickup::restore));
  }

  private void flyShip(Controls controls) {
    if (ship.runTimers()) {
      emit(BlasterEvent.EFFECT_ENDED.at(ship.x, ship.y));
    }
    ship.steer(controls);
    if (ship.fires(controls)) {
      shots.add(Bullet.fired(Bullet.Kind.SHOT, ship.x, ship.y - 12, 90, SHOT_SPEED));
      emit(BlasterEvent.FIRED.at(ship.x, ship.y));
    }
  }

  private boolean hitsEnemy(Bullet shot) {
    for (Enemy enemy : enemies) {
      if (enemy.gapTo(shot.x, shot.y) < shot.kind.radius) {
        if (--enemy.strength > 0) {
          emit(
              (enemy.kind.isBoss() ? BlasterEvent.BOSS_HIT : BlasterEvent.ENEMY_HIT)
                  .at(shot.x, shot.y, 0, enemy.kind));
        } else {
          kill(enemy);
        }
        return true;
      }
    }
    return false;
  }

  private boolean hitsShip(Bullet bullet) {
    // Only the cockpit counts, so that a near miss is a miss.
    boolean hits =
        Numbers.length(bullet.x - ship.x, bullet.y - ship.y) < bullet.kind.radius + Ship.RADIUS - 4;
    if (hits) {
      hurtShip();
    }
    return hits;
  }

  private void touch(Enemy enemy) {
    if (ship.invincible()) {
      kill(enemy);
    } else if (enemy.kind != Enemy.Kind.CHASER) {
      hurtShip();
    } else if (!atStunLimit()) {
      enemies.remove(enemy);
      stuns++;
      ship.stun();
      emit(BlasterEvent.STUNNED.at(enemy.x, enemy.y));
    }
  }

  private void kill(Enemy enemy) {
    enemies.remove(enemy);
    kills++;
    points += enemy.kind.points;
    enemy.die(this);
    emit(
        (enemy.kind.isBoss() ? BlasterEvent.BOSS_KILLED : BlasterEvent.ENEMY_KILLED)
            .at(enemy.x, enemy.y, enemy.kind.points, enemy.kind));
  }

  public Mission mission() {
    return mission;
  }

  public Ship ship() {
    return ship;
  }

  public Spawner spawner() {
    return spawner;
  }

  public int kills() {
    return kills;
  }

  public int stuns() {
    return stuns;
  }

  public Optional<Boss> boss() {
    return enemies.stream().filter(Boss.class::isInstance).map(Boss.class::cast).findFirst();
  }

  public List<Enemy> enemies() {
    return Collections.unmodifiableList(enemies);
  }

  public List<Pickup> pickups() {
    return Collections.unmodifiableList(pickups);
  }

  public List<Bullet> allBullets() {
    return Stream.concat(shots.stream(), bullets.stream()).toList();
  }
}
