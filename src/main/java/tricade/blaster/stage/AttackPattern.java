package tricade.blaster.stage;

import tricade.content.shooter.Volley;

/**
 * What attacks are built from. Each {@code x} is the distance to the right of the attacker's
 * centre, and speeds are in world units a second.
 */
public sealed interface AttackPattern {
  /** A fan of bullets, from the muzzle. */
  record Shoot(BulletKind bullet, Volley volley, Direction direction, double speed, double x)
      implements AttackPattern {}

  /** Bullets evenly all round, from the centre. */
  record Ring(BulletKind bullet, int count, Direction direction, double speed, double x)
      implements AttackPattern {}

  /** Other enemies, in a fan that points down. */
  record Launch(EnemyKind kind, Volley volley, double x) implements AttackPattern {}

  /** The boss dashes to where the ship was at the signal, and back. */
  record Lunge(double speed) implements AttackPattern {}

  /** It burns all that is below it. */
  record Beam(double x) implements AttackPattern {}
}
