package tricade.blaster;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import tricade.blaster.mode.Fitting;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.core.Bot;
import tricade.core.Bounds;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Senses;
import tricade.core.Ticks;
import tricade.core.World;

/** Flies one ship: tries each of the nine ways to steer a little ahead, and takes the best. */
public final class BlasterBot implements Bot {
  private static final int LOOK_AHEAD = 42;
  private static final int[] STEERING_TICKS = {8, LOOK_AHEAD};
  private static final int MARGIN = 26;
  private static final int FURTHEST_THREAT = 540;

  /** In world units, for an error of 1. */
  private static final double MISJUDGED = 12;

  /** The same for a bullet's direction, in radians. */
  private static final double MISJUDGED_COURSE = 0.12;

  /** A course this dangerous ends in a hit. */
  private static final double HOPELESS = 230;

  /**
   * The area that a course of so many ticks keeps within. Most things never come near it, and need
   * no closer look.
   */
  private record Corridor(Bounds across, Bounds down, int ticks, double margin) {
    boolean isNear(double x, double y, double dx, double dy, double radius) {
      return crosses(across, x, x + dx * ticks, margin + radius)
          && crosses(down, y, y + dy * ticks, margin + radius);
    }

    private static boolean crosses(Bounds span, double from, double to, double reach) {
      return Math.max(from, to) + reach >= span.min() && Math.min(from, to) - reach <= span.max();
    }
  }

  private final BlasterWorld world;
  private final int player;
  private double goalX;
  private double goalY;

  /**
   * What this tick's decision starts from: where the ship will be by then, and what has been
   * noticed.
   */
  private Senses senses = Senses.PERFECT;

  private double fromX;
  private double fromY;
  private List<Enemy> enemies = List.of();
  private List<Bullet> bullets = List.of();

  /** Dangers too large to overlook. The floor is the row below which there is fire, or will be. */
  private List<Beam> lightning = List.of();

  private List<Beam> beams = List.of();
  private List<Boss> lunging = List.of();
  private double floor;

  public BlasterBot(BlasterWorld world, int player) {
    this.world = world;
    this.player = player;
  }

  @Override
  public Controls nextControls(Senses now) {
    Optional<Choice<Fitting>> choice = world.choice();
    if (choice.isPresent()) {
      return choice.get().botControls(player);
    }
    Battle battle = world.battle;
    Ship ship = battle.ships.get(player);
    double step = ship.speed() * Ship.UNIT;
    senses = now;
    fromX = Ship.ACROSS.clamp(ship.x + now.pendingX() * step);
    fromY = Ship.DOWN.clamp(ship.y + now.pendingY() * step);
    notice(battle, ship);
    chooseGoal(battle, ship);
    Controls best = Controls.steer((goalX - fromX) / step, (goalY - fromY) / step, true);
    double least =
        danger(
            battle,
            ship,
            best,
            (int) (Numbers.length(goalX - fromX, goalY - fromY) / step) + 1,
            Double.MAX_VALUE);
    for (int way = 0; way < 9 && least > 0; way++) {
      int down = way / 3 - 1;
      Controls controls = Controls.steer(way % 3 - 1, down, true);
      double detour =
          1e-3
              * Numbers.length(
                  fromX + 40 * controls.x() - goalX, fromY + 40 * controls.y() - goalY);
      for (int ticks : STEERING_TICKS) {
        double cost = danger(battle, ship, controls, ticks, least) + detour;
        if (cost < least) {
          least = cost;
          best = controls;
        }
      }
    }
    // Whoever misjudges the danger does not reach for the bomb.
    return best.withSpecial(
        least > HOPELESS && Math.abs(now.error()) < 0.5 && ship.bombs > 0 && !ship.recovering());
  }

  /** Enemies and bullets share its attention. */
  private void notice(Battle battle, Ship ship) {
    List<Boss> bosses =
        battle.enemies.stream().filter(Boss.class::isInstance).map(Boss.class::cast).toList();
    lightning = battle.lightning().stream().toList();
    beams = bosses.stream().flatMap(boss -> boss.beams().stream()).toList();
    lunging = bosses.stream().filter(Boss::lunges).toList();
    floor =
        bosses.stream()
            .flatMap(boss -> boss.floor().stream())
            .mapToDouble(Boss.Floor::top)
            .min()
            .orElse(2 * World.HEIGHT);
    ToDoubleFunction<Enemy> enemyGap = enemy -> enemy.gapTo(ship.x, ship.y);
    ToDoubleFunction<Bullet> bulletGap =
        bullet -> ship.distanceTo(bullet.x + 10 * bullet.dx, bullet.y + 10 * bullet.dy);
    List<Enemy> flying =
        battle.enemies.stream()
            .filter(enemy -> enemy instanceof Boss || !enemy.kind.onGround())
            .toList();
    double range =
        senses
            .noticed(
                Stream.concat(
                        flying.stream().map(enemyGap::applyAsDouble),
                        battle.bullets.stream().map(bulletGap::applyAsDouble))
                    .toList(),
                gap -> gap)
            .stream()
            .mapToDouble(gap -> Math.min(gap, FURTHEST_THREAT))
            .max()
            .orElse(0);
    enemies =
        flying.stream()
            .filter(enemy -> enemy instanceof Boss || enemyGap.applyAsDouble(enemy) <= range)
            .toList();
    bullets =
        battle.bullets.stream().filter(bullet -> bulletGap.applyAsDouble(bullet) <= range).toList();
  }

  /** Well below the most pressing enemy; or a power-up, when that is safe enough. */
  private void chooseGoal(Battle battle, Ship ship) {
    boolean armed = battle.rules.arms().grow();
    Enemy target =
        battle.enemies.stream()
            .filter(enemy -> !armed || (enemy.onScreen() && enemy.y < ship.y - 40))
            .min(
                Comparator.comparingDouble(
                    enemy ->
                        armed
                            ? Math.abs(enemy.x - ship.x)
                                + (battle.ships.size() - 1) * (0.7 - 1.4 * player) * enemy.x
                                - (enemy.cargo != null
                                    ? 500
                                    : 12 * Math.min(20, enemy.kind.strength()))
                            : enemy.gapTo(ship.x, ship.y) + (enemy.kind.isBoss() ? 250 : 0)))
            .orElse(null);
    Pickup pickup =
        battle.pickups.stream()
            .filter(
                offer ->
                    ship.canTake(offer.power())
                        && offer.power() != Power.GEM
                        && offer.power() != Power.SECRET
                        && offer.y() > 300
                        && battle.nearestShip(offer.x(), offer.y()) == ship)
            .min(Comparator.comparingDouble(offer -> ship.distanceTo(offer.x(), offer.y())))
            .orElse(null);
    goalX = World.WIDTH * (player + 1.0) / (battle.ships.size() + 1);
    goalY = 600;
    if (pickup != null
        && (pickup.falls() || target == null || target.gapTo(pickup.x(), pickup.y()) > 420)) {
      goalX = pickup.x();
      goalY = pickup.y();
    } else if (target != null) {
      double x =
          target instanceof Boss boss
              ? boss.nextTarget().map(Boss.Part::x).orElse(boss.x)
              : target.x;
      double flight =
          Math.max(0, ship.y - target.y)
              / (ship.weapon.speed * Ticks.SECONDS + Math.max(0, target.dy));
      // Two ships fly side by side, not on top of each other.
      goalX =
          Ship.ACROSS.clamp(
              x
                  + (battle.ships.size() - 1) * (40 * player - 20)
                  + senses.error() * MISJUDGED
                  + target.dx * (senses.delay() + flight));
      goalY =
          Ship.DOWN.clamp(
              !armed && ship.invincible() && ship.powerTicks() > Ticks.of(2)
                  ? target.y
                  : armed ? 600 : Math.max(560, target.y + 260));
    }
    goalX = Ship.across(battle.surroundings).clamp(goalX);
    goalY = Math.min(goalY, floor - 2 * MARGIN);
  }

  /**
   * How near things come if the ship steers so for that many ticks and then stands still. It stops
   * counting at the limit.
   */
  private double danger(
      Battle battle, Ship ship, Controls controls, int steeringTicks, double limit) {
    if (ship.invincible() && ship.powerTicks() > LOOK_AHEAD) {
      return 0;
    }
    double step =
        ship.speed() * Ship.UNIT / Math.max(1, Numbers.length(controls.x(), controls.y()));
    double veer = senses.error() * MISJUDGED_COURSE;
    Bounds across = Ship.across(battle.surroundings);
    double aside = senses.error() * MISJUDGED / 2;
    double way = step * Math.min(steeringTicks, LOOK_AHEAD);
    Corridor course =
        new Corridor(
            between(across.clamp(fromX) + aside, across.clamp(fromX + controls.x() * way) + aside),
            between(Ship.DOWN.clamp(fromY), Ship.DOWN.clamp(fromY + controls.y() * way)),
            senses.delay() + LOOK_AHEAD,
            MARGIN + ship.radius());
    Enemy[] nearEnemies =
        enemies.stream()
            .filter(
                enemy ->
                    enemy instanceof Boss
                        || enemy.kind == EnemyKind.CHASER
                        || course.isNear(
                            enemy.x,
                            enemy.y,
                            enemy.dx,
                            enemy.dy,
                            Math.max(enemy.halfWidth(), enemy.halfHeight())))
            .map(enemy -> enemy.kind == EnemyKind.CHASER ? copyOf(enemy) : enemy)
            .toArray(Enemy[]::new);
    Bullet[] nearBullets =
        bullets.stream()
            .filter(
                bullet ->
                    course.isNear(
                        bullet.x,
                        bullet.y,
                        bullet.dx + veer * bullet.dy,
                        bullet.dy - veer * bullet.dx,
                        bullet.kind.radius))
            .toArray(Bullet[]::new);
    double danger = 0;
    for (int tick = 1; tick <= senses.delay() + LOOK_AHEAD && danger < limit; tick++) {
      int steered = Numbers.clamp(tick - senses.delay(), 0, steeringTicks);
      double x = across.clamp(fromX + controls.x() * step * steered) + aside;
      double y = Ship.DOWN.clamp(fromY + controls.y() * step * steered);
      double now = nearness(Math.max(0, floor - y));
      for (int i = 0; i < lightning.size(); i++) {
        now += nearness(Math.abs(x - lightning.get(i).x()) - Beam.HALF_WIDTH - ship.radius());
      }
      for (Enemy enemy : nearEnemies) {
        now +=
            (enemy.kind == EnemyKind.CHASER ? 8 : 1)
                * nearness(gapAhead(battle, enemy, x, y, tick) - ship.radius());
      }
      for (Bullet bullet : nearBullets) {
        now +=
            nearness(
                Numbers.length(
                        bullet.x + (bullet.dx + veer * bullet.dy) * tick - x,
                        bullet.y + (bullet.dy - veer * bullet.dx) * tick - y)
                    - bullet.kind.radius
                    + 6
                    - ship.radius());
      }
      danger += tick > senses.delay() ? now / (tick - senses.delay() + 10) : 0;
    }
    return danger;
  }

  private static Bounds between(double one, double other) {
    return new Bounds(Math.min(one, other), Math.max(one, other));
  }

  private static Enemy copyOf(Enemy chaser) {
    Enemy copy = new Enemy(chaser.kind, chaser.x, chaser.y);
    copy.head(chaser.dx, chaser.dy);
    return copy;
  }

  /** Moves a chaser's copy on by a tick; anything else is taken to keep its course. */
  private double gapAhead(Battle battle, Enemy enemy, double x, double y, int tick) {
    if (enemy.kind == EnemyKind.CHASER) {
      Steering.chase(enemy, x, y, battle.pace());
      enemy.x += enemy.dx;
      enemy.y += enemy.dy;
      return enemy.gapTo(x, y);
    }
    double gap = enemy.gapTo(x - enemy.dx * tick, y - enemy.dy * tick);
    if (enemy instanceof Boss boss) {
      for (Beam beam : beams) {
        gap =
            Math.min(
                gap,
                Math.abs(x - beam.x() - (beam.burning() ? beam.dx() * tick : 0)) - Beam.HALF_WIDTH);
      }
      if (lunging.contains(boss)) {
        gap = Math.min(gap, Numbers.length(x - boss.markX, y - boss.markY) - boss.halfWidth());
      }
    }
    return gap;
  }

  private static double nearness(double gap) {
    double within = Math.max(0, MARGIN - gap);
    return within * within;
  }
}
