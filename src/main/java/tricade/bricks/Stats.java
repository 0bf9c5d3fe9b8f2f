package tricade.bricks;

import tricade.core.Bounds;
import tricade.level.Capsule;
import tricade.level.Rules;

/** Speeds and sizes, worked out afresh from base values, so that no effect can fail to wear off. */
final class Stats {
  /** The largest ball still fits through a gap of one brick. */
  static final Bounds BALL_SIZE = new Bounds(6, 22);

  static final Bounds PADDLE_SPEED = new Bounds(200, 2400);
  static final Bounds PADDLE_WIDTH = new Bounds(48, 288);

  private static final double FIELD_WIDTHS_A_SECOND = 1.25;
  private static final int HITS_A_STAGE = 10;
  private static final int LAST_STAGE = 10;
  private static final int RUSH_STAGE = 14;
  private static final int WIDTH_STEP = 22;
  private static final double GAIN_A_STAGE = 0.04;

  private final Round round;
  private final Tuning tuning;

  /** Bricks hit with this life; the ball quickens with them. */
  int hits;

  /** Steps by which the paddle has been widened with this life; negative if narrowed. */
  int widened;

  Stats(Round round, Tuning tuning) {
    this.round = round;
    this.tuning = tuning;
  }

  double ballSpeed() {
    double base =
        tuning.ballSpeed != null
            ? tuning.ballSpeed
            : round.level.rules().ballSpeed() * round.run.difficulty().pace();
    Effects effects = round.effects;
    int stage =
        effects.has(Capsule.RUSH)
            ? RUSH_STAGE
            : effects.has(Capsule.CALM) ? 0 : Math.min(hits / HITS_A_STAGE, LAST_STAGE);
    return Rules.BALL_SPEED.clamp(
        base
            * (1 + stage * GAIN_A_STAGE)
            * effects.factor(Capsule.SLOW, 0.65)
            * effects.factor(Capsule.FAST, 1.35));
  }

  double ballRadius() {
    return tuning.ballSize / 2;
  }

  double paddleSpeed() {
    double base =
        tuning.paddleSpeed != null
            ? tuning.paddleSpeed
            : FIELD_WIDTHS_A_SECOND * round.field.width();
    return PADDLE_SPEED.clamp(
        base * round.effects.factor(Capsule.HASTE, 1.4) * round.effects.factor(Capsule.DRAG, 0.65));
  }

  double paddleWidth() {
    return PADDLE_WIDTH.clamp(
        (tuning.paddleWidth + widened * WIDTH_STEP)
            * round.effects.factor(Capsule.ENLARGE, 1.5)
            * round.effects.factor(Capsule.REDUCE, 0.625));
  }

  /** One step wider for 1, or narrower for -1, unless that would be out of range. */
  void widen(int steps) {
    widened +=
        PADDLE_WIDTH.contains(tuning.paddleWidth + (widened + steps) * WIDTH_STEP) ? steps : 0;
  }

  /** Back to how a life begins. */
  void reset() {
    hits = 0;
    widened = 0;
  }
}
