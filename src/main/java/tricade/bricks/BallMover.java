package tricade.bricks;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Modifiers;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.World;

/** Moves a ball from contact to contact, and decides what each contact does to it. */
final class BallMover {
  /** A ball wedged tighter than this waits for the next tick. */
  private static final int MOST_CONTACTS = 16;

  private final Field field;
  private final Wall wall;
  private final Paddles paddles;
  private final Enemies enemies;
  private final @Nullable Boss boss;
  private final BrickDamage damage;
  private final Stats stats;
  private final Effects effects;
  private final Rng rng;
  private final Consumer<Event> events;
  private final transient Sweep sweep = new Sweep();

  BallMover(
      Field field,
      Wall wall,
      Paddles paddles,
      Enemies enemies,
      @Nullable Boss boss,
      BrickDamage damage,
      Stats stats,
      Effects effects,
      Rng rng,
      Consumer<Event> events) {
    this.field = field;
    this.wall = wall;
    this.paddles = paddles;
    this.enemies = enemies;
    this.boss = boss;
    this.damage = damage;
    this.stats = stats;
    this.effects = effects;
    this.rng = rng;
    this.events = events;
  }

  void fly(Ball ball, double distance) {
    Paddle scooper = paddles.shove(ball);
    if (scooper != null) {
      leavePaddle(ball, scooper);
    }
    double left = distance;
    for (int contacts = 0; left > 0 && contacts < MOST_CONTACTS && !ball.held(); contacts++) {
      sweep.begin(ball, left);
      // Each test succeeds only if it is nearer than those before, so the last success counts.
      boolean side = sweep.walls(field);
      Block block = wall.meets(sweep);
      Enemy enemy = enemies.meets(sweep);
      Boss struck = boss != null && boss.meets(sweep) ? boss : null;
      boolean floor =
          effects.modifiers().closedFloor
              && sweep.box(0, Field.FLOOR, World.WIDTH, Field.BOTTOM, 0);
      Paddle returner = paddles.meets(sweep);
      left -= sweep.advance(ball);
      if (returner != null) {
        meetPaddle(ball, returner);
      } else if (floor) {
        events.accept(BricksEvent.FLOOR_BOUNCE.at(ball.x, Field.FLOOR));
        rebound(ball, false, false);
      } else if (struck != null) {
        rebound(ball, struck.struckBy(ball), false);
      } else if (enemy != null) {
        meetEnemy(ball, enemy);
      } else if (block != null) {
        meetBrick(ball, block);
      } else if (side) {
        events.accept(BricksEvent.WALL_BOUNCE.at(ball.x, ball.y));
        rebound(ball, false, effects.modifiers().scatters);
      }
    }
  }

  /** Whether the ball could have that radius where it is, without touching anything. */
  boolean hasRoom(Ball ball, double radius) {
    return field.keepInside(ball.x, radius) == ball.x
        && ball.y - radius >= Field.CEILING
        && wall.under(ball.x, ball.y, radius, radius) == null
        && ball.y + radius < Paddle.Y - Paddle.HALF_HEIGHT
        && (boss == null || boss.gapTo(ball) > radius);
  }

  private void meetPaddle(Ball ball, Paddle paddle) {
    if (sweep.normalY <= 0 && ball.dy > 0) {
      leavePaddle(ball, paddle);
    } else {
      sweep.reflect(ball);
    }
  }

  private void leavePaddle(Ball ball, Paddle paddle) {
    ball.leave(paddle);
    paddles.touchedBy(paddle);
    if (effects.grips()) {
      ball.hold(Ball.Grip.CAUGHT, ball.x - paddle.x);
      paddle.carry(ball);
      events.accept(BricksEvent.BALL_CAUGHT.at(ball.x, ball.y));
    } else {
      ball.aim(paddle.bounceAngle(ball.x - paddle.x));
      events.accept(BricksEvent.PADDLE_BOUNCE.at(ball.x, ball.y));
    }
  }

  private void meetEnemy(Ball ball, Enemy enemy) {
    enemies.kill(enemy);
    if (!effects.modifiers().pierces) {
      sweep.reflect(ball);
    }
  }

  private void meetBrick(Ball ball, Block block) {
    Modifiers modifiers = effects.modifiers();
    if (modifiers.pierces && damage.outlasts(block)) {
      rebound(ball, true, false);
      return;
    } else if (modifiers.pierces && block.kind.pierceable()) {
      damage.destroy(block);
      ball.loops.reset();
      return;
    }
    if (modifiers.missChance > 0 && rng.chance(modifiers.missChance)) {
      damage.glance(block);
    } else if (modifiers.explodes && block.kind.breakable()) {
      damage.explode(block);
    } else {
      damage.hit(block);
      for (int more = 1;
          more < modifiers.hitsATouch && block.standing() && block.kind.breakable();
          more++) {
        damage.hit(block);
      }
    }
    stats.hits = Numbers.cappedSum(stats.hits, block.kind.breakable() ? 1 : 0);
    rebound(
        ball, block.kind.required(), block.kind.has(Brick.Trait.SCATTERS) || modifiers.scatters);
  }

  private void rebound(Ball ball, boolean progress, boolean scattered) {
    sweep.reflect(ball);
    if (scattered) {
      double straightOut = Math.toDegrees(StrictMath.atan2(-sweep.normalY, sweep.normalX));
      sweep.veer(ball, straightOut + rng.between(-70, 70) - ball.angle());
    }
    if (progress) {
      ball.loops.reset();
    } else if (ball.loops.needsNudge(ball)) {
      sweep.veer(ball, rng.sign() * rng.between(8, 22));
    }
  }
}
