package tricade.bricks;

import tricade.core.Bounds;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** Lives, score and combo: what a run carries from round to round. */
public final class Totals {
  static final Bounds LIVES = new Bounds(1, 99);

  private static final int COMBO_TICKS = Ticks.of(0.25);
  private static final int BEST_COMBO = 10;

  int tick;
  int lives = 3;
  int score;
  int combo;
  int lastBreakTick;

  public int lives() {
    return lives;
  }

  public int score() {
    return score;
  }

  /** Scores a destroyed brick, and returns what it was worth. */
  int scoreBrick() {
    combo = tick - lastBreakTick < COMBO_TICKS ? Math.min(combo + 1, BEST_COMBO) : 1;
    lastBreakTick = tick;
    score += combo;
    return combo;
  }

  void gainLife() {
    lives = (int) LIVES.clamp(lives + 1);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("tick", tick)
        .put("lives", lives)
        .put("score", score)
        .put("combo", combo)
        .put("last_break_tick", lastBreakTick)
        .build();
  }

  void restore(Snapshot saved) {
    tick = saved.count("tick");
    lives = saved.whole("lives", 0, (int) LIVES.max());
    score = saved.count("score");
    combo = saved.whole("combo", 0, BEST_COMBO);
    lastBreakTick = saved.count("last_break_tick");
  }
}
