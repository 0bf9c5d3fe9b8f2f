package tricade.bricks.level;

import tricade.core.Bounds;

/**
 * The header values that shape play.
 *
 * @param ballSpeed the starting speed in world units a second
 * @param drops the chance in percent that a brick without a capsule drops a random one
 * @param boss if there is one, it is what has to be broken
 * @param capsuleSpeed how fast capsules fall, in world units a second
 * @param arena whether it is meant for Duel
 */
public record Rules(
    Background background,
    EnemyMix enemies,
    int ballSpeed,
    int silverHits,
    int drops,
    BossKind boss,
    int capsuleSpeed,
    BossSetup bossSetup,
    boolean arena) {
  public static final Bounds BALL_SPEED = new Bounds(150, 1500);
  public static final Bounds SILVER_HITS = new Bounds(2, 5);
  public static final Bounds CAPSULE_SPEED = new Bounds(50, 400);
  public static final Bounds DROPS = new Bounds(0, 100);
  public static final Rules DEFAULT =
      new Rules(Background.SCALES, EnemyMix.MIXED, 420, 2, 0, BossKind.NONE, 200);

  /** For the upright field, with any boss in its usual place and at its usual strength. */
  public Rules(
      Background background,
      EnemyMix enemies,
      int ballSpeed,
      int silverHits,
      int drops,
      BossKind boss,
      int capsuleSpeed) {
    this(
        background,
        enemies,
        ballSpeed,
        silverHits,
        drops,
        boss,
        capsuleSpeed,
        BossSetup.USUAL,
        false);
  }

  public boolean hasBoss() {
    return boss != BossKind.NONE;
  }

  /** How many hits the boss takes. */
  public int bossHits() {
    return hasBoss() && bossSetup.hits() > 0 ? bossSetup.hits() : boss.hits();
  }

  public Rules withBossSetup(BossSetup setup) {
    return new Rules(
        background, enemies, ballSpeed, silverHits, drops, boss, capsuleSpeed, setup, arena);
  }
}
