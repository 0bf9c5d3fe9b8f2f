package tricade.blaster;

/** Drifts down, and scatters shards when it is shot. */
final class Mine extends Enemy {
  private static final int SHARDS = 8;

  Mine(double x, double y) {
    super(Kind.MINE, x, y);
  }

  @Override
  void act(MissionRun run) {
    dx = 0.8 * StrictMath.cos(age * 0.03);
    dy = 1.3 * run.pace();
  }

  @Override
  void die(MissionRun run) {
    for (int i = 0; i < SHARDS; i++) {
      run.fire(Bullet.Kind.SHARD, x, y, (i + 0.5) * 360 / SHARDS, 190);
    }
  }
}
