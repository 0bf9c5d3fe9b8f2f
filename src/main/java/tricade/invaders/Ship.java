package tricade.invaders;

import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** The player. */
public final class Ship {
  static final int HALF_WIDTH = 22;
  static final int HALF_HEIGHT = 18;
  public static final double STEP = 420 * Ticks.SECONDS;

  static final Bounds ACROSS =
      new Bounds(Playfield.LEFT + HALF_WIDTH, Playfield.RIGHT - HALF_WIDTH);
  private static final int REPEAT_TICKS = Ticks.of(0.25);

  /** From 0. */
  final int player;

  double x;
  int score;

  /** Ticks until a lost ship is replaced. */
  int absent;

  private int sinceShot = REPEAT_TICKS;

  Ship(int player, int players) {
    this.player = player;
    x = World.WIDTH * (player + 1.0) / (players + 1);
  }

  public int score() {
    return score;
  }

  public double x() {
    return x;
  }

  public boolean present() {
    return absent == 0;
  }

  void steer(Controls controls) {
    x = ACROSS.clamp(x + controls.x() * STEP);
    sinceShot++;
  }

  /** Every press counts; holding repeats more slowly. */
  boolean wantsToFire(Controls controls) {
    return controls.firePressed() || (controls.fireHeld() && sinceShot >= REPEAT_TICKS);
  }

  Shot fire() {
    sinceShot = 0;
    return new Shot(Shot.Kind.BOLT, x, Playfield.PLAYER_Y - HALF_HEIGHT, 1).firedBy(player);
  }

  boolean isHitBy(Shot shot) {
    return Math.abs(shot.x - x) <= HALF_WIDTH + Shot.HALF_WIDTH
        && Math.abs(shot.y - Playfield.PLAYER_Y) <= HALF_HEIGHT;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("x", x)
        .put("absent", absent)
        .put("score", score)
        .put("since_shot", sinceShot)
        .build();
  }

  void restore(Snapshot saved) {
    x = saved.position("x");
    absent = saved.count("absent");
    score = saved.has("score") ? saved.count("score") : 0;
    sinceShot = saved.counter("since_shot");
  }
}
