package tricade.blaster.stage;

import tricade.content.shooter.Difficulties;
import tricade.content.shooter.Volley;

/** A pattern that an enemy or a boss's part fires again and again, with so many seconds between. */
public record Gun(AttackPattern pattern, double reload, Difficulties on) {
  static Gun aimed(BulletKind bullet, int count, double fan, double speed, double reload) {
    return shooting(bullet, count, fan, speed, Direction.AT_SHIP, reload);
  }

  static Gun down(BulletKind bullet, int count, double fan, double speed, double reload) {
    return shooting(bullet, count, fan, speed, Direction.DOWN, reload);
  }

  static Gun ring(BulletKind bullet, int count, double speed, double reload) {
    return of(
        new AttackPattern.Ring(
            Shot.straight(bullet, speed),
            count,
            new Direction(Direction.Aim.DOWN, 90, 138, 0, 0),
            AttackPattern.Origin.CENTRE),
        reload);
  }

  static Gun launcher(EnemyKind kind, int count, double fan, double reload) {
    return of(
        new AttackPattern.Launch(kind, new Volley(count, 0, fan), AttackPattern.Origin.CENTRE),
        reload);
  }

  private static Gun shooting(
      BulletKind bullet, int count, double fan, double speed, Direction direction, double reload) {
    return of(
        new AttackPattern.Shoot(
            Shot.straight(bullet, speed),
            new Volley(count, 0, fan),
            direction,
            AttackPattern.Origin.CENTRE),
        reload);
  }

  private static Gun of(AttackPattern pattern, double reload) {
    return new Gun(pattern, reload, Difficulties.ANY);
  }
}
