package tricade.blaster;

import tricade.core.Ticks;
import tricade.core.World;

/** Patrols near the top, and fires at the ship. */
final class Gunship extends Enemy {
  private static final int RELOAD_TICKS = Ticks.of(1.9);
  private static final int LINE = 190;

  Gunship(double x, double y) {
    super(Kind.GUNSHIP, x, y);
    dx = x < World.WIDTH / 2.0 ? 1.2 : -1.2;
  }

  @Override
  void act(MissionRun run) {
    dx = x + dx < 60 || x + dx > World.WIDTH - 60 ? -dx : dx;
    dy = y < LINE ? 1 : 0;
    if (age % RELOAD_TICKS == 0) {
      run.fire(Bullet.Kind.ORB, x, y + 24, run.angleToShip(x, y + 24), 250);
      run.emit(BlasterEvent.ENEMY_FIRED.at(x, y));
    }
  }
}
