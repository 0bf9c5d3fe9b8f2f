package tricade.bricks;

import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Rules;
import tricade.core.Difficulty;
import tricade.core.Snapshot;
import tricade.core.Value;

/** Base values that the console has set for the rest of the run. */
public final class Overrides {
  @Nullable Double ballSpeed;
  @Nullable Double paddleSpeed;
  double ballSize = 12;
  double paddleWidth;

  Overrides(Difficulty difficulty) {
    paddleWidth =
        switch (difficulty) {
          case EASY -> 3 * Field.BRICK_WIDTH;
          case NORMAL -> 2 * Field.BRICK_WIDTH;
          case HARD -> 1.5 * Field.BRICK_WIDTH;
        };
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putIfPresent("ball_speed", ballSpeed, Value.Decimal::new)
        .putIfPresent("paddle_speed", paddleSpeed, Value.Decimal::new)
        .put("ball_size", ballSize)
        .put("paddle_width", paddleWidth)
        .build();
  }

  void restore(Snapshot saved) {
    ballSpeed = saved.has("ball_speed") ? saved.tuned("ball_speed", Rules.BALL_SPEED) : null;
    paddleSpeed =
        saved.has("paddle_speed") ? saved.tuned("paddle_speed", Stats.PADDLE_SPEED) : null;
    ballSize = saved.tuned("ball_size", Stats.BALL_SIZE);
    paddleWidth = saved.tuned("paddle_width", Stats.PADDLE_WIDTH);
  }
}
