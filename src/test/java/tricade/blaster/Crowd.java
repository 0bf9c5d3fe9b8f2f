package tricade.blaster;

import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.core.Rng;

/** Keeps a battle at a steady load, for a benchmark. */
public final class Crowd {
  private Crowd() {}

  public static void topUp(BlasterWorld world, int enemies, int bullets) {
    Battle battle = world.battle;
    Rng rng = new Rng(battle.tally.ticks);
    battle.lives = Battle.MOST_LIVES;
    battle.ships.get(0).weaponLevel = Weapon.LEVELS;
    while (battle.enemies.size() < enemies) {
      Enemy enemy = new Enemy(EnemyKind.SCOUT, rng.between(0, 1280), 60);
      enemy.head(0, rng.between(1, 3));
      battle.enter(enemy);
    }
    while (battle.bullets.size() < bullets) {
      battle.fire(BulletKind.ORB, rng.between(0, 1280), 100, rng.between(200, 340), 200);
    }
  }
}
