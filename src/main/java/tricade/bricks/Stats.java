package tricade.bricks;

import tricade.bricks.level.Modifiers;
import tricade.bricks.level.Rules;
import tricade.core.Bounds;
import tricade.core.Difficulty;
import tricade.core.Snapshot;

/** Speeds and sizes, worked out afresh from base values, so that no effect can fail to wear off. */
final class Stats {
  /** The largest ball still fits through a gap of one brick. */
  static final Bounds BALL_SIZE = new Bounds(6, 22);

  static final Bounds PADDLE_SPEED = new Bounds(200, 2400);
  static final Bounds PADDLE_WIDTH = new Bounds(48, 288);

  private static final double FIELD_WIDTHS_A_SECOND = 1.25;
  private static final int HITS_A_STEP = 10;
  private static final int LAST_STEP = 10;

  private static final int WIDTH_STEP = 22;
  private static final double GAIN_A_STEP = 0.04;

  private final Field field;
  private final Effects effects;
  private final double levelSpeed;
  private final double gainAStep;
  private final Overrides overrides;

  /** Bricks hit with this life; the ball quickens with them. */
  int hits;

  /** Steps by which the paddle has been widened with this life; negative if narrowed. */
  int widened;

  /** The level's speed is that of its ball at the start, at the run's difficulty. */
  Stats(
      Field field, Effects effects, Overrides overrides, double levelSpeed, Difficulty difficulty) {
    gainAStep = difficulty == Difficulty.HARD ? 2 * GAIN_A_STEP : GAIN_A_STEP;
    this.field = field;
    this.effects = effects;
    this.levelSpeed = levelSpeed;
    this.overrides = overrides;
  }

  double ballSpeed() {
    double base = overrides.ballSpeed != null ? overrides.ballSpeed : levelSpeed;
    Modifiers modifiers = effects.modifiers();
    int step = modifiers.speedStep.orElse(Math.min(hits / HITS_A_STEP, LAST_STEP));
    return Rules.BALL_SPEED.clamp(base * (1 + step * gainAStep) * modifiers.ballSpeed);
  }

  double ballRadius() {
    return BALL_SIZE.clamp(overrides.ballSize * effects.modifiers().ballSize) / 2;
  }

  double paddleSpeed() {
    double base =
        overrides.paddleSpeed != null
            ? overrides.paddleSpeed
            : FIELD_WIDTHS_A_SECOND * field.width();
    return PADDLE_SPEED.clamp(base * effects.modifiers().paddleSpeed);
  }

  double paddleWidth() {
    return PADDLE_WIDTH.clamp(
        (overrides.paddleWidth + widened * WIDTH_STEP) * effects.modifiers().paddleWidth);
  }

  /** One step wider for 1, or narrower for -1, unless that would be out of range. */
  void widen(int steps) {
    widened +=
        PADDLE_WIDTH.contains(overrides.paddleWidth + (widened + steps) * WIDTH_STEP) ? steps : 0;
  }

  /** Back to how a life begins. */
  void reset() {
    hits = 0;
    widened = 0;
  }

  Snapshot snapshot() {
    return Snapshot.builder().put("hits", hits).put("widened", widened).build();
  }

  void restore(Snapshot saved) {
    hits = saved.count("hits");
    int mostSteps = (int) (PADDLE_WIDTH.max() - PADDLE_WIDTH.min()) / WIDTH_STEP;
    widened = saved.tuned("widened", -mostSteps, mostSteps);
  }
}
