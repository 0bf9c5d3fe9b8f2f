package tricade.bricks;

import tricade.core.Rng;
import tricade.core.World;
import tricade.level.Brick;
import tricade.level.Capsule;

/** Moves a ball from contact to contact, and decides what each contact does to it. */
final class Flight {
  /** A ball wedged tighter than this waits for the next tick. */
  private static final int MOST_CONTACTS = 16;

  private static final double WEAK_MISSES = 0.4;

  private final Round round;
  private final Sweep sweep = new Sweep();

  Flight(Round round) {
    this.round = round;
  }

  void fly(Ball ball, double distance) {
    if (round.paddle.shove(ball)) {
      leavePaddle(ball);
    }
    double left = distance;
    for (int contacts = 0; left > 0 && contacts < MOST_CONTACTS && !ball.held(); contacts++) {
      sweep.begin(ball, left);
      // Each test succeeds only if it is nearer than those before, so the last success counts.
      boolean wall = sweep.walls(round.field);
      Block block = round.wall.meets(sweep);
      Enemy enemy = round.enemies.meets(sweep);
      Idol idol = round.idol != null && round.idol.meets(sweep) ? round.idol : null;
      boolean floor =
          round.effects.has(Capsule.FLOOR)
              && sweep.box(0, Field.FLOOR, World.WIDTH, Field.BOTTOM, 0);
      boolean paddle = round.paddle.meets(sweep);
      ball.advance(sweep.distance);
      left -= sweep.distance;
      if (paddle) {
        meetPaddle(ball);
      } else if (floor) {
        round.emit(BricksEvent.FLOOR_BOUNCE.at(ball.x, Field.FLOOR));
        rebound(ball, false, false);
      } else if (idol != null) {
        idol.hit(ball);
        rebound(ball, true, false);
      } else if (enemy != null) {
        meetEnemy(ball, enemy);
      } else if (block != null) {
        meetBrick(ball, block);
      } else if (wall) {
        round.emit(BricksEvent.WALL_BOUNCE.at(ball.x, ball.y));
        rebound(ball, false, round.effects.has(Capsule.CHAOS));
      }
    }
  }

  private void meetPaddle(Ball ball) {
    if (sweep.normalY <= 0 && ball.dy > 0) {
      leavePaddle(ball);
    } else {
      ball.reflect(sweep.normalX, sweep.normalY);
    }
  }

  private void leavePaddle(Ball ball) {
    Paddle paddle = round.paddle;
    ball.watch.metPaddle();
    if (round.effects.grips()) {
      ball.hold(Ball.Grip.CAUGHT, ball.x - paddle.x);
      paddle.carry(ball);
      round.emit(BricksEvent.BALL_CAUGHT.at(ball.x, ball.y));
    } else {
      ball.aim(paddle.bounceAngle(ball.x - paddle.x, paddle.spin));
      round.emit(BricksEvent.PADDLE_BOUNCE.at(ball.x, ball.y));
    }
  }

  private void meetEnemy(Ball ball, Enemy enemy) {
    round.enemies.kill(enemy);
    if (!round.effects.has(Capsule.MEGA)) {
      ball.reflect(sweep.normalX, sweep.normalY);
    }
  }

  private void meetBrick(Ball ball, Block block) {
    Effects effects = round.effects;
    if (effects.has(Capsule.MEGA) && block.kind.pierceable()) {
      round.demolition.destroy(block);
      ball.watch.reset();
      return;
    }
    if (effects.has(Capsule.WEAK) && round.run.rng().chance(WEAK_MISSES)) {
      round.demolition.glance(block);
    } else if (effects.has(Capsule.BOMB) && block.kind.breakable()) {
      round.demolition.explode(block);
    } else {
      round.demolition.hit(block);
    }
    round.stats.hits += block.kind.breakable() ? 1 : 0;
    rebound(ball, block.kind.required(), block.kind == Brick.CHAOS || effects.has(Capsule.CHAOS));
  }

  private void rebound(Ball ball, boolean progress, boolean scattered) {
    Rng rng = round.run.rng();
    ball.reflect(sweep.normalX, sweep.normalY);
    if (scattered) {
      double straightOut = Math.toDegrees(StrictMath.atan2(-sweep.normalY, sweep.normalX));
      ball.veer(straightOut + rng.between(-70, 70) - ball.angle(), sweep.normalX, sweep.normalY);
    }
    if (progress) {
      ball.watch.reset();
    } else if (ball.watch.loops(ball)) {
      ball.veer(rng.sign() * rng.between(8, 22), sweep.normalX, sweep.normalY);
    }
  }
}
