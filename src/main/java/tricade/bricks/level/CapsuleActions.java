package tricade.bricks.level;

/** What a capsule can do to a round at the moment it is caught. */
public interface CapsuleActions {
  void splitBall();

  void launchExtraBall();

  void openExit();

  void gainLife();

  /** By so many steps, for this life; negative narrows. */
  void widenPaddle(int steps);

  void launchSeekers();

  void endEffects();

  void extendEffects(int seconds);

  /** Takes all capsules out of the air, and grants each good one twice. */
  void doubleFallingCapsules();
}
