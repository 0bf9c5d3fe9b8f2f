package tricade.blaster;

import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** The poison chaser: it follows the ship, but can turn only so fast. */
final class Chaser extends Enemy {
  static final double SPEED = 190 * Ticks.SECONDS;
  static final double TURN = Math.toRadians(95) * Ticks.SECONDS;

  private static final double COS = StrictMath.cos(TURN);
  private static final double SIN = StrictMath.sin(TURN);
  private static final Bounds ACROSS = new Bounds(18, World.WIDTH - 18);
  private static final Bounds DOWN = new Bounds(58, World.HEIGHT - 18);

  Chaser(double x, double y) {
    super(Kind.CHASER, x, y);
    dy = SPEED;
  }

  @Override
  void act(MissionRun run) {
    steer(run.ship.x, run.ship.y, run.pace());
  }

  @Override
  void restoreOwn(Snapshot saved) {
    // Steering divides by its speed.
    Snapshot.check(Numbers.length(dx, dy) > 0, "dx");
  }

  /** A copy for the bot to look ahead with. */
  Chaser copy() {
    Chaser twin = new Chaser(x, y);
    twin.dx = dx;
    twin.dy = dy;
    return twin;
  }

  void steer(double goalX, double goalY, double pace) {
    double length = Numbers.length(dx, dy);
    double aheadX = dx / length;
    double aheadY = dy / length;
    double aside = aheadX * (goalY - y) - aheadY * (goalX - x);
    double ahead = aheadX * (goalX - x) + aheadY * (goalY - y);
    double radius = SPEED * pace / TURN;
    // It would circle for ever round a goal inside its turn, so it flies on and comes again.
    boolean tooTight = Numbers.length(ahead, Math.abs(aside) - radius) < radius - kind.halfWidth;
    boolean onCourse = ahead > 0 && Math.abs(aside) < ahead * SIN;
    double sin = tooTight || onCourse ? 0 : Math.copySign(SIN, aside);
    double cos = sin == 0 ? 1 : COS;
    dx = (aheadX * cos - aheadY * sin) * SPEED * pace;
    dy = (aheadX * sin + aheadY * cos) * SPEED * pace;
    dx = ACROSS.contains(x + dx) ? dx : -dx;
    dy = DOWN.contains(y + dy) ? dy : -dy;
  }
}
