package tricade.blaster.stage;

import tricade.content.shooter.Volley;

/** A pattern that an enemy or a boss's part fires again and again, with so many seconds between. */
public record Gun(AttackPattern pattern, double reload) {
  static Gun aimed(BulletKind bullet, int count, double fan, double speed, double reload) {
    return new Gun(
        new AttackPattern.Shoot(bullet, new Volley(count, 0, fan), Direction.AT_SHIP, speed, 0),
        reload);
  }

  static Gun down(BulletKind bullet, int count, double fan, double speed, double reload) {
    return new Gun(
        new AttackPattern.Shoot(bullet, new Volley(count, 0, fan), Direction.DOWN, speed, 0),
        reload);
  }

  static Gun ring(BulletKind bullet, int count, double speed, double reload) {
    return new Gun(
        new AttackPattern.Ring(
            bullet, count, new Direction(Direction.Aim.DOWN, 90, 138, 0, 0), speed, 0),
        reload);
  }

  static Gun launcher(EnemyKind kind, int count, double fan, double reload) {
    return new Gun(new AttackPattern.Launch(kind, new Volley(count, 0, fan), 0), reload);
  }
}
