package tricade.blaster.stage;

import java.util.List;

/** Each kind of shot has its own sprite and size. */
public enum BulletKind {
  SHOT(9, 1),
  SPREAD(9, 1),
  LANCE(9, 3),
  SEEKER(9, 1),
  ORB(6, 1),
  PLASMA(11, 1),
  SHARD(6, 1),
  NEEDLE(5, 1),
  SHELL(10, 1),
  SAW(10, 1),
  BUBBLE(8, 1),
  FEATHER(6, 1),
  PETAL(6, 1),
  STAR(6, 1),
  COMET(13, 1),
  PELLET(8, 1),
  MISSILE(10, 3);

  /** The others look like the player's own fire. */
  static final List<BulletKind> HOSTILE =
      List.of(ORB, PLASMA, SHARD, NEEDLE, SHELL, SAW, BUBBLE, FEATHER, PETAL, STAR, COMET);

  public final int radius;
  public final int damage;

  BulletKind(int radius, int damage) {
    this.radius = radius;
    this.damage = damage;
  }
}
