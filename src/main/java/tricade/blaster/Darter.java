package tricade.blaster;

import tricade.core.Ticks;

/** Hangs for a moment to take aim, then dashes in a straight line. */
final class Darter extends Enemy {
  private static final int AIM_TICKS = Ticks.of(0.9);
  private static final double DASH = 460 * Ticks.SECONDS;

  Darter(double x, double y) {
    super(Kind.DARTER, x, y);
  }

  @Override
  void act(MissionRun run) {
    if (age < AIM_TICKS) {
      dy = 1.2 - 2.0 * age / AIM_TICKS;
    } else if (age == AIM_TICKS) {
      double angle = Math.toRadians(run.angleToShip(x, y));
      dx = StrictMath.cos(angle) * DASH * run.pace();
      dy = -StrictMath.sin(angle) * DASH * run.pace();
    }
  }
}
