package tricade.blaster;

import java.util.function.Supplier;

/** What an enemy or a boss's part sends out, and how often. */
sealed interface Armament {
  /** Where a gun points. */
  enum Aim {
    AT_SHIP,
    DOWN,
    /** A little further round with every shot. */
    TURNING
  }

  Armament NONE = new Gun(Bullet.Kind.ORB, Aim.DOWN, 0, 0, 0, 0);

  /** The seconds between uses; zero for never. */
  double reload();

  void use(Battle battle, double x, double y, int age);

  /** Fires so many bullets at once, so many degrees apart, at a speed in world units a second. */
  record Gun(Bullet.Kind bullet, Aim aim, int count, double fan, double speed, double reload)
      implements Armament {
    @Override
    public void use(Battle battle, double x, double y, int age) {
      double middle =
          switch (aim) {
            case AT_SHIP -> battle.angleToShip(x, y);
            case DOWN -> 270;
            case TURNING -> age * 2.3;
          };
      for (int i = 0; i < count; i++) {
        battle.fire(bullet, x, y, middle + (i - (count - 1) / 2.0) * fan, speed);
      }
    }
  }

  /** Lets out other enemies, in a fan that points down. */
  record Launcher(Supplier<EnemyKind> kind, int count, double fan, double reload)
      implements Armament {
    @Override
    public void use(Battle battle, double x, double y, int age) {
      for (int i = 0; i < count; i++) {
        Enemy enemy = new Enemy(kind.get(), x, y);
        double angle = Math.toRadians((i - (count - 1) / 2.0) * fan);
        enemy.dx = 2.4 * StrictMath.sin(angle);
        enemy.dy = 2.4 * StrictMath.cos(angle);
        battle.admit(enemy);
      }
    }
  }

  static Armament aimed(Bullet.Kind bullet, int count, double fan, double speed, double reload) {
    return new Gun(bullet, Aim.AT_SHIP, count, fan, speed, reload);
  }

  static Armament down(Bullet.Kind bullet, int count, double fan, double speed, double reload) {
    return new Gun(bullet, Aim.DOWN, count, fan, speed, reload);
  }

  static Armament ring(Bullet.Kind bullet, int count, double speed, double reload) {
    return new Gun(bullet, Aim.TURNING, count, 360.0 / count, speed, reload);
  }
}
