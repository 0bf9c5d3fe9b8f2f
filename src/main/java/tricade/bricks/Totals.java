package tricade.bricks;

import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/** Lives, score and combo: what a run carries from round to round. */
public final class Totals {
  static final Bounds LIVES = new Bounds(1, 99);

  private static final int COMBO_TICKS = Ticks.of(0.25);
  static final int BEST_COMBO = 10;

  int tick;
  int lives = 3;
  private int score;
  int combo;
  int lastBreakTick;

  /** The second player's share of the score, up to the point at which the scorer last changed. */
  private int secondShare;

  private int scoreAtChange;
  private int scorer;

  public int tick() {
    return tick;
  }

  /** Of the brick that fell last. */
  public int combo() {
    return combo;
  }

  public int lives() {
    return lives;
  }

  public int score() {
    return score;
  }

  /** That player's share of the score, from 0. */
  public int shareOf(int player) {
    int second = secondShare + (scorer == 1 ? score - scoreAtChange : 0);
    return player == 1 ? second : score - second;
  }

  void creditTo(int player) {
    if (player != scorer) {
      secondShare = shareOf(1);
      scoreAtChange = score;
      scorer = player;
    }
  }

  void add(int points) {
    score = Numbers.cappedSum(score, points);
  }

  /** Points that so many players have earned together. */
  public void addShared(int points, int players) {
    int before = score;
    add(points);
    int gained = score - before;
    scoreAtChange += gained;
    secondShare += players > 1 ? gained / players : 0;
  }

  /** Scores a destroyed brick, and returns what it was worth. */
  int scoreBrick() {
    combo = tick - lastBreakTick < COMBO_TICKS ? Math.min(combo + 1, BEST_COMBO) : 1;
    lastBreakTick = tick;
    add(combo);
    return combo;
  }

  /** Or takes some away, but never the last. */
  public void gainLives(int more) {
    lives = (int) LIVES.clamp(lives + more);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("tick", tick)
        .put("lives", lives)
        .put("score", score)
        .put("combo", combo)
        .put("second_share", secondShare)
        .put("score_at_change", scoreAtChange)
        .put("scorer", scorer)
        .put("last_break_tick", lastBreakTick)
        .build();
  }

  void restore(Snapshot saved) {
    tick = saved.count("tick");
    lives = saved.tuned("lives", 0, (int) LIVES.max());
    score = saved.count("score");
    combo = saved.tuned("combo", 0, BEST_COMBO);
    lastBreakTick = saved.count("last_break_tick");
    if (saved.has("scorer")) {
      // Neither is ever above the score, so neither can wrap.
      scoreAtChange = saved.tuned("score_at_change", 0, score);
      secondShare = saved.tuned("second_share", 0, scoreAtChange);
      scorer = saved.whole("scorer", 0, 1);
    }
  }
}
