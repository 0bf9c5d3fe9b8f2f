package tricade.bricks;

import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import tricade.bricks.level.Modifiers;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Ticks;

/** The balls in play: serving, splitting and losing them. */
final class Balls {
  static final int MOST = 50;

  static final int CATCH_TICKS = Ticks.of(4);
  private static final double SPLIT_DEGREES = 24;

  /** Where the lowest part of the field begins. */
  private static final int LOW = Paddle.Y - 170;

  final List<Ball> all;
  private final BallMover mover;
  private final Paddles paddles;
  private final Stats stats;
  private final Effects effects;
  private final Rng rng;
  private final Consumer<Event> events;
  private final boolean eachServes;

  Balls(
      List<Ball> all,
      BallMover mover,
      Paddles paddles,
      Stats stats,
      Effects effects,
      Rng rng,
      Consumer<Event> events,
      boolean eachServes) {
    this.eachServes = eachServes;
    this.all = all;
    this.mover = mover;
    this.paddles = paddles;
    this.stats = stats;
    this.effects = effects;
    this.rng = rng;
    this.events = events;
  }

  void tick(List<Controls> players) {
    double speed = stats.ballSpeed();
    for (Ball ball : all) {
      if (ball.held()) {
        paddles.of(ball).carry(ball);
        if (servesNow(ball, players) || (servesByItself(ball) && ++ball.heldTicks >= CATCH_TICKS)) {
          serve(ball);
        }
      }
      if (!ball.held()) {
        boolean low = ball.dy > 0 && ball.y > LOW;
        mover.fly(ball, speed * Ticks.SECONDS * (low ? effects.modifiers().lowBallSpeed : 1));
        if (ball.loops.tickAndGiveUp(speed)) {
          recall(ball);
        }
      }
    }
    for (int i = all.size() - 1; i >= 0; i--) {
      if (all.get(i).y - all.get(i).radius > Field.BOTTOM) {
        events.accept(BricksEvent.BALL_DROPPED.at(all.remove(i).x, Field.BOTTOM));
      }
    }
  }

  void placeNew() {
    (eachServes ? paddles.all : List.of(paddles.current())).forEach(this::placeOn);
  }

  private void placeOn(Paddle paddle) {
    Ball ball = new Ball(0, 0, stats.ballRadius());
    ball.player = paddle.player;
    ball.hold(Ball.Grip.NEW, 0);
    paddles.of(ball).carry(ball);
    all.add(ball);
  }

  void launchExtra() {
    if (all.size() < MOST) {
      placeOn(paddles.current());
      Ball extra = all.get(all.size() - 1);
      extra.grip = Ball.Grip.FREE;
      extra.aim(90 + rng.sign() * rng.between(10, 50));
    }
  }

  /** Whether nothing has been served yet with this life. */
  boolean awaitingServe() {
    return all.size() == (eachServes ? paddles.all.size() : 1)
        && all.stream().allMatch(ball -> ball.grip == Ball.Grip.NEW);
  }

  /** The highest ball becomes three. */
  void split() {
    all.stream()
        .min(Comparator.comparingDouble(Ball::y))
        .ifPresent(
            parent -> {
              for (int side = -1; side <= 1 && all.size() < MOST; side += 2) {
                Ball child = new Ball(parent.x, parent.y, parent.radius);
                child.player = parent.player;
                child.aim(parent.angle() + side * SPLIT_DEGREES);
                all.add(child);
              }
            });
  }

  /** A ball grows only once there is room around it. */
  void resize(double radius) {
    for (Ball ball : all) {
      if (radius <= ball.radius || ball.held() || mover.hasRoom(ball, radius)) {
        ball.radius = radius;
      }
      if (ball.held()) {
        paddles.of(ball).carry(ball);
      } else {
        // The paddle may just have grown onto it.
        paddles.shove(ball);
      }
    }
  }

  boolean anyHeld() {
    return all.stream().anyMatch(Ball::held);
  }

  /** A new ball does once the other player has served, so that nobody waits for it. */
  private boolean servesByItself(Ball ball) {
    return ball.grip == Ball.Grip.CAUGHT
        ? effects.modifiers().grip != Modifiers.Grip.UNTIL_FIRED
        : eachServes && !awaitingServe();
  }

  /** Where there is one new ball for two, either may serve it. */
  private boolean servesNow(Ball ball, List<Controls> players) {
    return players.get(ball.player).firePressed()
        || (!eachServes
            && ball.grip == Ball.Grip.NEW
            && paddles.all.stream().anyMatch(paddle -> players.get(paddle.player).firePressed()));
  }

  private void serve(Ball ball) {
    ball.grip = Ball.Grip.FREE;
    events.accept(BricksEvent.SERVED.at(ball.x, ball.y));
  }

  private void recall(Ball ball) {
    events.accept(BricksEvent.BALL_RECALLED.at(ball.x, ball.y));
    ball.hold(Ball.Grip.CAUGHT, rng.between(-0.3, 0.3) * paddles.of(ball).width);
    paddles.of(ball).carry(ball);
  }
}
