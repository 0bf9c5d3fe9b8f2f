package tricade.bricks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tricade.core.Controls;
import tricade.core.Ticks;
import tricade.level.Capsule;

/** The balls in play: serving, splitting and losing them. */
final class Balls {
  static final int MOST = 50;

  private static final int CATCH_TICKS = Ticks.of(4);
  private static final double SPLIT_DEGREES = 24;

  final List<Ball> all = new ArrayList<>();
  private final Round round;
  private final Flight flight;

  Balls(Round round) {
    this.round = round;
    flight = new Flight(round);
  }

  void tick(Controls controls) {
    double speed = round.stats.ballSpeed();
    for (Ball ball : all) {
      if (ball.held()) {
        round.paddle.carry(ball);
        if (controls.firePressed()
            || (ball.grip == Ball.Grip.CAUGHT
                && !round.effects.has(Capsule.STICKY)
                && ++ball.heldTicks >= CATCH_TICKS)) {
          serve(ball);
        }
      }
      if (!ball.held()) {
        flight.fly(ball, speed * Ticks.SECONDS);
        if (ball.watch.tickAndGiveUp(speed)) {
          recall(ball);
        }
      }
    }
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).y - all.get(i).radius > Field.BOTTOM) {
        round.emit(BricksEvent.BALL_DROPPED.at(all.remove(i).x, Field.BOTTOM));
      }
    }
  }

  void glueNew() {
    Ball ball = new Ball(0, 0, round.stats.ballRadius());
    ball.hold(Ball.Grip.NEW, 0);
    round.paddle.carry(ball);
    all.add(ball);
  }

  void launchExtra() {
    if (all.size() < MOST) {
      glueNew();
      Ball extra = all.get(all.size() - 1);
      extra.grip = Ball.Grip.FREE;
      extra.aim(90 + round.run.rng().sign() * round.run.rng().between(10, 50));
    }
  }

  /** Whether nothing has been served yet with this life. */
  boolean awaitingServe() {
    return all.size() == 1 && all.get(0).grip == Ball.Grip.NEW;
  }

  /** The highest ball becomes three. */
  void split() {
    all.stream()
        .min(Comparator.comparingDouble(Ball::y))
        .ifPresent(
            parent -> {
              for (int side = -1; side <= 1 && all.size() < MOST; side += 2) {
                Ball child = new Ball(parent.x, parent.y, parent.radius);
                child.aim(parent.angle() + side * SPLIT_DEGREES);
                all.add(child);
              }
            });
  }

  /** A ball grows only once there is room around it. */
  void resize(double radius) {
    for (Ball ball : all) {
      if (radius <= ball.radius || ball.held() || hasRoom(ball, radius)) {
        ball.radius = radius;
      }
      if (ball.held()) {
        round.paddle.carry(ball);
      } else {
        // The paddle may just have grown onto it.
        round.paddle.shove(ball);
      }
    }
  }

  boolean anyHeld() {
    return all.stream().anyMatch(Ball::held);
  }

  private boolean hasRoom(Ball ball, double radius) {
    return round.field.keepInside(ball.x, radius) == ball.x
        && ball.y - radius >= Field.CEILING
        && round.wall.under(ball.x, ball.y, radius, radius) == null
        && ball.y + radius < Paddle.Y - Paddle.HALF_HEIGHT
        && (round.idol == null || round.idol.gapTo(ball) > radius);
  }

  private void serve(Ball ball) {
    ball.grip = Ball.Grip.FREE;
    round.emit(BricksEvent.SERVED.at(ball.x, ball.y));
  }

  private void recall(Ball ball) {
    round.emit(BricksEvent.BALL_RECALLED.at(ball.x, ball.y));
    ball.hold(Ball.Grip.CAUGHT, round.run.rng().between(-0.3, 0.3) * round.paddle.width);
    round.paddle.carry(ball);
  }
}
