package tricade.blaster;

import java.util.Comparator;
import java.util.List;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Senses;
import tricade.core.Ticks;
import tricade.core.World;

/** Plays Blaster: tries each of the nine ways to steer a little ahead, and takes the best. */
public final class BlasterBot implements Bot {
  private static final int LOOK_AHEAD = 42;
  private static final int[] STEERING_TICKS = {8, LOOK_AHEAD};
  private static final double SHOT_STEP = MissionRun.SHOT_SPEED * Ticks.SECONDS;
  private static final int MARGIN = 26;

  /** In world units, for an error of 1. */
  private static final double MISJUDGED = 12;

  private final BlasterWorld world;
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

  public BlasterBot(BlasterWorld world) {
    this.world = world;
  }

  @Override
  public Controls nextControls(Senses now) {
    MissionRun run = world.run();
    Ship ship = run.ship;
    double step = ship.speed() * Ship.UNIT;
    senses = now;
    fromX = Ship.ACROSS.clamp(ship.x + now.pendingX() * step);
    fromY = Ship.DOWN.clamp(ship.y + now.pendingY() * step);
    enemies = now.noticed(run.enemies, enemy -> enemy.gapTo(ship.x, ship.y));
    bullets =
        now.noticed(run.bullets, bullet -> Numbers.length(bullet.x - ship.x, bullet.y - ship.y));
    chooseGoal(run);
    Controls best = Controls.steer((goalX - fromX) / step, (goalY - fromY) / step, true);
    double least =
        danger(run, best, (int) (Numbers.length(goalX - fromX, goalY - fromY) / step) + 1);
    for (int way = 0; way < 9 && least > 0; way++) {
      int down = way / 3 - 1;
      Controls controls = Controls.steer(way % 3 - 1, down, true);
      double detour =
          1e-3
              * Numbers.length(
                  fromX + 40 * controls.x() - goalX, fromY + 40 * controls.y() - goalY);
      for (int ticks : STEERING_TICKS) {
        double cost = danger(run, controls, ticks) + detour;
        if (cost < least) {
          least = cost;
          best = controls;
        }
      }
    }
    return best;
  }

  /** Well below the most pressing enemy; or a power-up, when none is near. */
  private void chooseGoal(MissionRun run) {
    Ship ship = run.ship;
    Enemy target =
        run.enemies.stream()
            .min(
                Comparator.comparingDouble(
                    enemy -> enemy.gapTo(ship.x, ship.y) + (enemy.kind.isBoss() ? 250 : 0)))
            .orElse(null);
    Pickup pickup =
        run.pickups.stream()
            .filter(offer -> ship.canTake(offer.power()))
            .min(
                Comparator.comparingDouble(
                    offer -> Numbers.length(offer.x() - ship.x, offer.y() - ship.y)))
            .orElse(null);
    goalX = World.WIDTH / 2.0;
    goalY = 600;
    if (pickup != null && (target == null || target.gapTo(pickup.x(), pickup.y()) > 420)) {
      goalX = pickup.x();
      goalY = pickup.y();
    } else if (target != null) {
      goalX =
          Ship.ACROSS.clamp(
              target.x
                  + senses.error() * MISJUDGED
                  + target.dx * senses.delay()
                  + target.dx
                      * Math.max(0, ship.y - target.y)
                      / (SHOT_STEP + Math.max(0, target.dy)));
      goalY =
          Ship.DOWN.clamp(
              ship.invincible() && ship.powerTicks() > Ticks.of(2)
                  ? target.y
                  : Math.max(560, target.y + 260));
    }
  }

  /** How near things come if the ship steers so for that many ticks and then stands still. */
  private double danger(MissionRun run, Controls controls, int steeringTicks) {
    Ship ship = run.ship;
    if (ship.invincible() && ship.powerTicks() > LOOK_AHEAD) {
      return 0;
    }
    double step =
        ship.speed() * Ship.UNIT / Math.max(1, Numbers.length(controls.x(), controls.y()));
    List<Enemy> twins =
        enemies.stream()
            .map(enemy -> enemy instanceof Chaser chaser ? chaser.copy() : enemy)
            .toList();
    double danger = 0;
    for (int tick = 1; tick <= senses.delay() + LOOK_AHEAD; tick++) {
      int steered = Numbers.clamp(tick - senses.delay(), 0, steeringTicks);
      double x =
          Ship.ACROSS.clamp(fromX + controls.x() * step * steered) + senses.error() * MISJUDGED / 2;
      double y = Ship.DOWN.clamp(fromY + controls.y() * step * steered);
      double now = 0;
      for (Enemy enemy : twins) {
        now += (enemy instanceof Chaser ? 8 : 1) * nearness(gapAhead(run, enemy, x, y, tick));
      }
      for (Bullet bullet : bullets) {
        now +=
            nearness(
                Numbers.length(bullet.x + bullet.dx * tick - x, bullet.y + bullet.dy * tick - y)
                    - bullet.kind.radius
                    + 10);
      }
      danger += tick > senses.delay() ? now / (tick - senses.delay() + 10) : 0;
    }
    return danger;
  }

  /** Moves a chaser's twin on by a tick; anything else is taken to keep its course. */
  private static double gapAhead(MissionRun run, Enemy enemy, double x, double y, int tick) {
    if (enemy instanceof Chaser twin) {
      twin.steer(x, y, run.pace());
      twin.x += twin.dx;
      twin.y += twin.dy;
      return twin.gapTo(x, y);
    }
    double gap = enemy.gapTo(x - enemy.dx * tick, y - enemy.dy * tick);
    if (enemy instanceof Boss boss && boss.threatens(Boss.Attack.BEAM)) {
      return Math.min(gap, Math.abs(x - boss.x) - Dreadnought.BEAM_HALF_WIDTH);
    } else if (enemy instanceof Boss boss && boss.threatens(Boss.Attack.LUNGE)) {
      return Math.min(gap, Numbers.length(x - boss.markX, y - boss.markY) - boss.kind.halfWidth);
    }
    return gap;
  }

  private static double nearness(double gap) {
    double within = Math.max(0, Ship.RADIUS + MARGIN - gap);
    return within * within;
  }
}
