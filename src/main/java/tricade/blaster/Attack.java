package tricade.blaster;

import static tricade.blaster.Bullet.Kind.NEEDLE;
import static tricade.blaster.Bullet.Kind.ORB;
import static tricade.blaster.Bullet.Kind.PLASMA;
import static tricade.blaster.Bullet.Kind.SHARD;
import static tricade.blaster.Bullet.Kind.SHELL;

/** What a boss does after its signal: for how many ticks, and how many ticks apart it strikes. */
public enum Attack {
  FAN(50, 22),
  SPIRAL(100, 7),
  LUNGE(100, 1),
  VOLLEY(72, 18),
  BEAM(70, 1),
  CURTAIN(60, 40),
  ROCKS(70, 36),
  RINGS(80, 32),
  SWEEP(110, 7),
  TORPEDOES(70, 36),
  BROOD(50, 26),
  CROSSFIRE(120, 12);

  static final int BEAM_HALF_WIDTH = 22;
  private static final int LUNGE_OUT_TICKS = 50;
  private static final int TURRET = 88;

  final int ticks;
  private final int interval;

  Attack(int ticks, int interval) {
    this.ticks = ticks;
    this.interval = interval;
  }

  /** One tick of it. */
  void strike(Boss boss, Battle battle) {
    if ((boss.clock - 1) % interval != 0) {
      return;
    }
    int round = boss.clock / interval;
    double x = boss.x;
    double muzzle = boss.y + boss.plan.muzzle();
    switch (this) {
      case LUNGE -> {
        boolean out = boss.clock <= LUNGE_OUT_TICKS;
        boss.headFor(out ? boss.markX : x, out ? boss.markY : boss.plan.homeY(), 11);
        return;
      }
      case BEAM -> {
        burn(boss, battle);
        return;
      }
      case FAN -> Armament.aimed(ORB, 5 - round % 2, 17, 260, 0).use(battle, x, muzzle, 0);
      case SPIRAL -> Armament.ring(SHARD, 4, 200, 0).use(battle, x, boss.y, boss.clock);
      case VOLLEY ->
          Armament.aimed(PLASMA, 1, 0, 320, 0)
              .use(battle, x + (round % 2 == 0 ? -TURRET : TURRET), muzzle, 0);
      case CURTAIN -> Armament.down(ORB, 14 - round, 12.5, 210, 0).use(battle, x, muzzle, 0);
      case ROCKS ->
          new Armament.Launcher(() -> EnemyKind.ROCK, 2 + round, 44, 0).use(battle, x, muzzle, 0);
      case RINGS -> Armament.ring(SHELL, 14, 180, 0).use(battle, x, boss.y, 6 * round);
      case SWEEP -> {
        for (int side = -1; side <= 1; side += 2) {
          battle.fire(
              ORB, x + 30 * side, muzzle, 270 + 26 * side + 38 * StrictMath.sin(round * 0.42), 250);
        }
      }
      case TORPEDOES ->
          new Armament.Launcher(() -> EnemyKind.MISSILE, 3, 80, 0).use(battle, x, muzzle, 0);
      case BROOD ->
          new Armament.Launcher(() -> EnemyKind.SPAWNLING, 4, 50, 0).use(battle, x, muzzle, 0);
      case CROSSFIRE -> {
        for (int side = -1; side <= 1; side += 2) {
          Armament.ring(NEEDLE, 5, 200, 0).use(battle, x + TURRET * side, boss.y, 5 * side * round);
        }
      }
    }
    battle.emit((interval < 15 ? BlasterEvent.ENEMY_FIRED : BlasterEvent.BOSS_FIRED).at(x, muzzle));
  }

  private static void burn(Boss boss, Battle battle) {
    if (boss.clock == 1) {
      battle.emit(BlasterEvent.BOSS_BEAM.at(boss.x, boss.y + boss.plan.muzzle()));
    }
    for (Ship ship : battle.ships) {
      if (ship.y > boss.y && Math.abs(ship.x - boss.x) < BEAM_HALF_WIDTH + ship.radius()) {
        battle.hurt(ship);
      }
    }
  }
}
