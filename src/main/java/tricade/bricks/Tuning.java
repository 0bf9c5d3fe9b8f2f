package tricade.bricks;

import org.jspecify.annotations.Nullable;

/** Base values that the console has set for the rest of the run. */
final class Tuning {
  @Nullable Double ballSpeed;
  @Nullable Double paddleSpeed;
  double ballSize = 12;
  double paddleWidth = 2 * Field.BRICK_WIDTH;
}
