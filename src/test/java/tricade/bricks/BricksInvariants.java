package tricade.bricks;

import static tricade.testing.Invariant.require;

import tricade.bricks.level.Rules;
import tricade.core.Numbers;

/** What must hold after every tick of Bricks. */
public final class BricksInvariants {
  private static final double SLACK = 1e-4;

  private BricksInvariants() {}

  public static void check(RoundWorld world) {
    Round round = world.round();
    Field field = round.field;
    for (Paddle paddle : round.paddles.all) {
      check(round, field, paddle);
    }
    require(
        round.totals().shareOf(0) >= 0 && round.totals().shareOf(1) >= 0,
        "each share of the score is a part of it");
  }

  private static void check(Round round, Field field, Paddle paddle) {
    require(
        paddle.left() >= field.left() - SLACK && paddle.right() <= field.right() + SLACK,
        "the paddle is inside the walls");
    require(round.enemies.all.size() <= 5, "at most five enemies");
    require(Rules.BALL_SPEED.contains(round.stats.ballSpeed()), "the speed is in range");
    for (Ball ball : round.balls.all) {
      require(
          Math.abs(field.keepInside(ball.x, ball.radius) - ball.x) < SLACK
              && ball.y - ball.radius > Field.CEILING - SLACK,
          "the ball is inside the walls");
      require(Math.abs(Numbers.length(ball.dx, ball.dy) - 1) < SLACK, "the ball keeps its speed");
      require(Math.abs(ball.dy) > 0.25, "the ball is not flat");
      require(
          round.boss == null || !round.live() || round.boss.gapTo(ball) > -SLACK,
          "the ball is outside the boss");
      require(
          !paddle.solid()
              || ball.gapTo(paddle.left() + 8, Paddle.Y, paddle.right() - 8, Paddle.Y) > 8 - SLACK,
          "the ball is outside the paddle");
      for (Block block : round.wall.blocks()) {
        require(!block.standing() || block.gapTo(ball) > -SLACK, "the ball is outside every brick");
      }
    }
  }
}
