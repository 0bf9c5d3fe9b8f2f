package tricade.blaster;

import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.Course;
import tricade.blaster.stage.Movement;
import tricade.blaster.stage.Shot;
import tricade.content.flight.FlightPath;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * Carries out each {@link Movement}. An enemy that has a {@link Course} flies that until its
 * movement takes over.
 */
final class Steering {

  static final double CHASE_SPEED = 190 * Ticks.SECONDS;
  static final double CHASE_TURN = Math.toRadians(95) * Ticks.SECONDS;

  /** A sniper stops, aims and fires within each such period. */
  static final int SNIPE_TICKS = Ticks.of(2.6);

  static final int SNIPE_AIM_TICKS = Ticks.of(0.9);
  private static final double COS = StrictMath.cos(CHASE_TURN);
  private static final double SIN = StrictMath.sin(CHASE_TURN);
  private static final Bounds CHASE_ACROSS = new Bounds(18, World.WIDTH - 18);
  private static final Bounds CHASE_DOWN = new Bounds(58, World.HEIGHT - 18);
  private static final int DART_AIM_TICKS = Ticks.of(0.9);
  private static final int HOMING_TICKS = Ticks.of(2.2);
  private static final int PATROL_LINE = 190;
  private static final int SNIPER_LINE = 150;

  private Steering() {}

  /** Sets the enemy's {@code dx} and {@code dy} for this tick. */
  static void steer(Enemy enemy, Battle battle) {
    Ship ship = battle.nearestShip(enemy.x, enemy.y);
    double pace = battle.pace();
    if (followsCourse(enemy, ship)) {
      return;
    }
    switch (enemy.kind.movement()) {
      case CHASE -> chase(enemy, ship.x, ship.y, pace);
      case DART -> dart(enemy, battle);
      case DRIFT -> enemy.head(0.8 * StrictMath.cos(enemy.age * 0.03), 1.3 * pace);
      case PATROL -> {
        boolean rightwards =
            enemy.age == 1
                ? enemy.x < World.WIDTH / 2.0
                : enemy.x < 60 || (enemy.dx > 0 && enemy.x < World.WIDTH - 60);
        enemy.head(rightwards ? 1.2 : -1.2, enemy.y < PATROL_LINE ? 1 : 0);
      }
      case DIVE -> enemy.head(0, Math.min(9 * pace, enemy.dy + 0.2));
      case HOME -> home(enemy, ship, pace);
      case SNIPE -> snipe(enemy, battle);
      case GROUNDED -> enemy.head(0, battle.surroundings.scroll());
      case CRAWL ->
          enemy.head(
              enemy.age > 1
                  ? enemy.dx
                  : Math.copySign(Movement.CRAWLING, World.WIDTH / 2.0 - enemy.x),
              battle.surroundings.scroll());
      case SAIL -> enemy.head(0, battle.surroundings.scroll() + Movement.SAILING);
      case ON_COURSE, BY_DESIGN -> {}
    }
  }

  private static boolean followsCourse(Enemy enemy, Ship ship) {
    Course course = enemy.course;
    if (course == null) {
      return false;
    }
    if (enemy.kind.movement() == Movement.DIVE
        && enemy.y > 70
        && ship.y - enemy.y > 220
        && Math.abs(ship.x - enemy.x) < 24) { // It rears back first, as a warning.
      enemy.head(0, -3);
      enemy.course = null;
      return true;
    }
    if (enemy.kind.movement() == Movement.CHASE && course.endsBy(enemy.age)) {
      enemy.course = null;
      return false;
    }
    FlightPath.Point next = course.at(enemy.age);
    enemy.head(next.x() - enemy.x, next.y() - enemy.y);
    return true;
  }

  static void chase(Enemy enemy, double goalX, double goalY, double pace) {
    double length = Numbers.length(enemy.dx, enemy.dy);
    double aheadX = length == 0 ? 0 : enemy.dx / length;
    double aheadY = length == 0 ? 1 : enemy.dy / length;
    double aside = aheadX * (goalY - enemy.y) - aheadY * (goalX - enemy.x);
    double ahead = aheadX * (goalX - enemy.x) + aheadY * (goalY - enemy.y);
    double radius = CHASE_SPEED * pace / CHASE_TURN;
    // It would circle for ever round a goal inside its turn, so it flies on and comes again.
    boolean tooTight =
        Numbers.length(ahead, Math.abs(aside) - radius) < radius - enemy.kind.halfWidth();
    boolean onCourse = ahead > 0 && Math.abs(aside) < ahead * SIN;
    double sin = tooTight || onCourse ? 0 : Math.copySign(SIN, aside);
    double cos = sin == 0 ? 1 : COS;
    double dx = (aheadX * cos - aheadY * sin) * CHASE_SPEED * pace;
    double dy = (aheadX * sin + aheadY * cos) * CHASE_SPEED * pace;
    enemy.head(
        CHASE_ACROSS.contains(enemy.x + dx) ? dx : Math.copySign(dx, World.WIDTH / 2.0 - enemy.x),
        CHASE_DOWN.contains(enemy.y + dy) ? dy : Math.copySign(dy, World.HEIGHT / 2.0 - enemy.y));
  }

  private static void dart(Enemy enemy, Battle battle) {
    if (enemy.age == 1 && enemy.y < Spawner.GATE_Y) { // It begins to aim only once it is in view.
      enemy.age = 0;
      enemy.head(0, 3);
    } else if (enemy.age < DART_AIM_TICKS) {
      enemy.head(0, 1.2 - 2.0 * enemy.age / DART_AIM_TICKS);
    } else if (enemy.age == DART_AIM_TICKS) {
      double angle = Math.toRadians(battle.angleToShip(enemy.x, enemy.y));
      double speed = 460 * Ticks.SECONDS * battle.pace();
      enemy.head(StrictMath.cos(angle) * speed, -StrictMath.sin(angle) * speed);
    }
  }

  private static void home(Enemy enemy, Ship ship, double pace) {
    double pull =
        enemy.age < HOMING_TICKS ? 0.07 / Math.max(1, ship.distanceTo(enemy.x, enemy.y)) : 0;
    double dx = enemy.dx + (ship.x - enemy.x) * pull;
    double dy = enemy.dy + (ship.y - enemy.y) * pull + 1e-3;
    double scale = 2.7 * pace / Math.max(1e-9, Numbers.length(dx, dy));
    enemy.head(dx * scale, dy * scale);
  }

  /** Three shots from its line, and then it backs out. */
  private static void snipe(Enemy enemy, Battle battle) {
    boolean leaving = enemy.age > 3 * SNIPE_TICKS;
    enemy.head(0, leaving ? -2 : Numbers.clamp((SNIPER_LINE - enemy.y) * 0.06, -3, 3));
    if (!leaving && enemy.age % SNIPE_TICKS == SNIPE_TICKS - SNIPE_AIM_TICKS) {
      enemy.aim = battle.angleToShip(enemy.x, enemy.y);
      battle.emit(BlasterEvent.SNIPER_AIMED.at(enemy.x, enemy.y));
    } else if (!leaving && enemy.age % SNIPE_TICKS == 0) {
      for (int i = 0; i < 3; i++) {
        battle.fire(Shot.straight(BulletKind.NEEDLE, 560 + 50 * i), enemy.x, enemy.y, enemy.aim);
      }
      battle.emit(BlasterEvent.ENEMY_FIRED.at(enemy.x, enemy.y));
    }
  }
}
