package tricade.blaster;

import java.util.List;
import tricade.core.Numbers;
import tricade.core.World;

/** A fortress that slides above the ship. Turrets first, then its beam, then curtains of fire. */
final class Dreadnought extends Boss {
  static final int BEAM_HALF_WIDTH = 22;

  private static final int TURRET = 88;
  private static final int MUZZLE = 68;

  Dreadnought() {
    super(Kind.DREADNOUGHT);
  }

  @Override
  List<List<Attack>> phases() {
    return List.of(
        List.of(Attack.VOLLEY),
        List.of(Attack.BEAM, Attack.VOLLEY),
        List.of(Attack.CURTAIN, Attack.BEAM, Attack.VOLLEY));
  }

  @Override
  void roam(MissionRun run) {
    headFor(Numbers.clamp(run.ship.x, 150, World.WIDTH - 150), HOME_Y, 2.4 * run.pace());
  }

  @Override
  void strike(MissionRun run) {
    if (attack == Attack.BEAM) {
      burn(run);
    } else if (attack == Attack.VOLLEY && clock % 18 == 1) {
      double turretX = x + (clock / 18 % 2 == 0 ? -TURRET : TURRET);
      run.fire(Bullet.Kind.PLASMA, turretX, y + MUZZLE, run.angleToShip(turretX, y + MUZZLE), 320);
      run.emit(BlasterEvent.BOSS_FIRED.at(turretX, y + MUZZLE));
    } else if (attack == Attack.CURTAIN && clock % 40 == 1) {
      for (int i = 0; i < 14; i++) {
        run.fire(Bullet.Kind.ORB, x, y + MUZZLE, 185 + 12.5 * i + (clock > 1 ? 6.25 : 0), 210);
      }
      run.emit(BlasterEvent.BOSS_FIRED.at(x, y + MUZZLE));
    }
  }

  private void burn(MissionRun run) {
    if (clock == 1) {
      run.emit(BlasterEvent.BOSS_BEAM.at(x, y + MUZZLE));
    }
    if (run.ship.y > y && Math.abs(run.ship.x - x) < BEAM_HALF_WIDTH + Ship.RADIUS) {
      run.hurtShip();
    }
  }
}
