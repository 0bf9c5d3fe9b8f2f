package tricade.blaster;

import tricade.blaster.mode.Weapon;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Shot;
import tricade.core.Rng;

/** Keeps a battle at a steady load, for a benchmark. */
public final class Crowd {
  private Crowd() {}

  /** Whatever the ship has picked up. */
  public static void arm(BlasterWorld world, Weapon weapon) {
    world.battle.ships.get(0).weapon = weapon;
  }

  public static void topUp(BlasterWorld world, int enemies, int bullets) {
    Battle battle = world.battle;
    Rng rng = new Rng(battle.tally.ticks);
    battle.lives = Battle.MOST_LIVES;
    battle.ships.get(0).weaponLevel = battle.rules.arms().armoury().topLevel();
    while (battle.enemies.size() < enemies) {
      Enemy enemy = new Enemy(EnemyKind.SCOUT, rng.between(0, 1280), 60);
      enemy.head(0, rng.between(1, 3));
      battle.enter(enemy);
    }
    while (battle.bullets.size() < bullets) {
      battle.fire(
          Shot.straight(BulletKind.ORB, 200), rng.between(0, 1280), 100, rng.between(200, 340));
    }
  }
}
