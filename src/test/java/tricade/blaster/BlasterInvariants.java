package tricade.blaster;

import tricade.blaster.mode.BlasterMode;
import tricade.blaster.stage.EnemyKind;
import tricade.core.Outcome;
import tricade.core.World;
import tricade.testing.Invariant;

/** What must hold after every tick of Blaster. */
public final class BlasterInvariants {
  private BlasterInvariants() {}

  public static void check(BlasterWorld world) {
    Battle battle = world.battle;
    for (Ship ship : battle.ships) {
      Invariant.require(
          Ship.ACROSS.contains(ship.x) && Ship.DOWN.contains(ship.y), "the ship is in the field");
      Invariant.require(
          !ship.invincible() || ship.stunTicks() == 0, "an invincible ship is not stunned");
      Invariant.require(
          ship.weaponLevel >= 1 && ship.weaponLevel <= battle.rules.arms().armoury().topLevel(),
          "the weapon has a level");
    }
    Invariant.require(
        battle.lives > 0 || world.outcome() == Outcome.LOST, "a run without lives is lost");
    int accounted = battle.tally.kills + battle.tally.stuns + battle.enemies.size();
    Invariant.require(
        world.mode() != BlasterMode.MISSIONS
            || (accounted == battle.tally.spawned
                && accounted + ((Spawner) world.director).toCome() == 25),
        "all 25 are accounted for");
    for (Enemy enemy : battle.enemies) {
      Invariant.require(enemy.strength > 0, "what is on the field is alive");
      Invariant.require(
          enemy.kind != EnemyKind.CHASER
              || (enemy.x > 0 && enemy.x < World.WIDTH && enemy.y > 0 && enemy.y < World.HEIGHT),
          "a chaser is in the field");
    }
  }
}
