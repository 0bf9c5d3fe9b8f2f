package tricade.bricks.bot;

import tricade.bricks.Ball;
import tricade.bricks.Block;
import tricade.bricks.Boss;
import tricade.bricks.Field;
import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.bricks.Sweep;
import tricade.core.Numbers;
import tricade.core.Rng;

/** Works out where on the paddle to take a ball so that it goes on to hit something useful. */
final class Aim {
  private static final int TRIES = 14;
  private static final int MOST_BOUNCES = 10;
  private static final double STRIDE = 48;

  /** The tips are too easy to miss with. */
  private static final double USABLE = 0.88;

  private final transient Sweep sweep = new Sweep();
  private final Rng rng;

  Aim(Rng rng) {
    this.rng = rng;
  }

  /** Where the paddle's centre should be for a ball that lands at that x. */
  double paddleX(Round round, Paddle paddle, double landing, double radius) {
    double best = landing;
    double shortest = Double.MAX_VALUE;
    for (int i = 0; i < TRIES; i++) {
      double offset = ((i + rng.fraction()) / TRIES - 0.5) * paddle.span() * USABLE;
      double x = paddle.within(landing - offset);
      Ball probe = new Ball(landing, Paddle.Y - Paddle.HALF_HEIGHT - radius, radius);
      probe.aim(paddle.bounceAngle(landing - x, 0));
      // A little chance keeps the bot from trying one hopeless shot for ever.
      double length = wayToTarget(round, probe) * rng.between(1, 1.3);
      if (length < shortest) {
        shortest = length;
        best = x;
      }
    }
    return best;
  }

  /** How far the ball would fly to its first useful hit; very far if it made none. */
  private double wayToTarget(Round round, Ball probe) {
    boolean piercing = round.effects().modifiers().pierces;
    Boss boss = round.boss().orElse(null);
    double flown = 0;
    int bounces = 0;
    while (bounces < MOST_BOUNCES && probe.y() < Paddle.Y) {
      double openSpace =
          probe.dy() > 0 ? Field.BOTTOM : probe.y() - probe.radius() - round.wall().bottom();
      sweep.begin(
          probe,
          probe.y() - probe.radius() > round.wall().bottom()
              ? Math.max(STRIDE, openSpace)
              : STRIDE);
      boolean wall = sweep.walls(round.field());
      Block block = round.wall().meets(sweep);
      boolean atBoss = boss != null && boss.meets(sweep);
      flown += sweep.advance(probe);
      if ((atBoss && boss != null && boss.vulnerable())
          || (block != null && block.kind().required())) {
        return flown;
      } else if (!atBoss
          && block != null
          && (block.kind().breakable() || (piercing && block.kind().pierceable()))) {
        Block target = round.wall().nearestRequired(block.x(), block.y());
        return flown
            + 2000
            + (target == null
                ? 0
                : 10 * Numbers.length(target.x() - block.x(), target.y() - block.y()));
      } else if (wall || atBoss || block != null) {
        sweep.reflect(probe);
        bounces++;
      }
    }
    // A shot that is still up there may yet hit something.
    return probe.y() < round.wall().bottom() ? 50_000 : 60_000;
  }
}
