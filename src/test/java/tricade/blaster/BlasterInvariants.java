package tricade.blaster;

import tricade.core.Outcome;
import tricade.core.World;
import tricade.testing.Invariant;

/** What must hold after every tick of Blaster. */
public final class BlasterInvariants {
  private BlasterInvariants() {}

  public static void check(BlasterWorld world) {
    MissionRun run = world.run();
    Ship ship = run.ship;
    Invariant.require(
        Ship.ACROSS.contains(ship.x) && Ship.DOWN.contains(ship.y), "the ship is in the field");
    Invariant.require(
        !ship.invincible() || ship.stunTicks() == 0, "an invincible ship is not stunned");
    Invariant.require(
        ship.lives > 0 || world.outcome() == Outcome.LOST, "a run without lives is lost");
    int accounted = run.kills + run.stuns + run.enemies.size();
    Invariant.require(
        world.mode() == BlasterWorld.Mode.ENDLESS
            || (accounted == run.spawner.spawned && accounted + run.spawner.toCome() == 25),
        "all 25 are accounted for");
    for (Enemy enemy : run.enemies) {
      Invariant.require(
          enemy.kind != Enemy.Kind.CHASER
              || (enemy.x > 0 && enemy.x < World.WIDTH && enemy.y > 0 && enemy.y < World.HEIGHT),
          "a chaser is in the field");
    }
  }
}
