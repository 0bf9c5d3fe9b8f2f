package tricade.bricks.duel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import tricade.bricks.Ball;
import tricade.bricks.BallPath;
import tricade.bricks.Block;
import tricade.bricks.BrickDamage;
import tricade.bricks.BricksEvent;
import tricade.bricks.Field;
import tricade.bricks.Point;
import tricade.bricks.Sweep;
import tricade.bricks.Wall;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.DuelRules;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * One bout in one arena. It ends when a ball leaves through a gap in somebody's guards, and
 * quickens until one does.
 */
public final class Bout {
  public static final double BALL_RADIUS = 6;

  /** A first ball that has not been served by then goes by itself. */
  private static final int SERVE_TICKS = Ticks.of(4);

  private static final double SPEED_GAIN_A_MINUTE = 0.5;

  /** Each time, both players serve another ball. */
  private static final int QUICKENING_TICKS = Ticks.of(35);

  /** From then on the guards crumble by themselves, a pair at a time. */
  private static final int CRUMBLING_FROM = Ticks.of(70);

  private static final int CRUMBLING_TICKS = Ticks.of(3);
  private static final int MOST_BALLS = 8;
  private static final int MOST_CONTACTS = 16;

  /** A ball that heads less than this for an end is turned towards it, little by little. */
  private static final double LEAST_HEADWAY = 0.55;

  private static final List<Capsule> CAPSULES = List.copyOf(DuelRules.CAPSULES.keySet());

  private final Level arena;
  private final double startingSpeed;
  private final List<Side> sides = List.of(new Side(0), new Side(1));
  private final List<Ball> balls = new ArrayList<>();
  private final Wall wall;
  private final BrickDamage damage;
  private final Crossings crossings;
  private final Rng rng;
  private final Consumer<Event> events;
  private final transient Sweep sweep = new Sweep();
  private int ticks;

  /** Whoever last hit a brick: its capsule drifts to them. */
  private int breaker;

  private Bout(Level level, Difficulty difficulty, Rng rng, Consumer<Event> turnedEvents) {
    arena = DuelRules.fitted(level);
    this.rng = rng;
    events = event -> turnedEvents.accept(Court.turned(event));
    startingSpeed = arena.rules().ballSpeed() * difficulty.pace();
    Field field = new Field(arena.layout().columns());
    wall = new Wall(field);
    crossings = new Crossings(this, arena, events);
    damage =
        new BrickDamage(
            field,
            wall,
            balls,
            new BrickDamage.Consequences() {
              @Override
              public int score(Block block) {
                return 0;
              }

              @Override
              public void fell(Block block) {
                releaseCapsule(block);
              }
            },
            () -> ticks,
            rng,
            events);
  }

  static Bout begin(Level arena, Difficulty difficulty, Rng rng, Consumer<Event> events) {
    Bout bout = new Bout(arena, difficulty, rng, events);
    bout.wall.build(bout.arena);
    return bout;
  }

  public Level arena() {
    return arena;
  }

  public List<Side> sides() {
    return sides;
  }

  public Side side(int player) {
    return sides.get(player);
  }

  public List<Ball> balls() {
    return Collections.unmodifiableList(balls);
  }

  public Wall wall() {
    return wall;
  }

  public Crossings crossings() {
    return crossings;
  }

  public int ticks() {
    return ticks;
  }

  /** Whether no ball has been served yet. Until one is, the bout's clock stands. */
  public boolean awaitingServe() {
    return ticks == 0;
  }

  /** Of the balls that fly towards that player, in world units a second. */
  public double ballSpeed(int towards) {
    return Rules.BALL_SPEED.clamp(
        startingSpeed
            * (1 + SPEED_GAIN_A_MINUTE * ticks / Ticks.of(60))
            * side(towards).effects().modifiers().ballSpeed);
  }

  /** Up to the first brick, or a paddle's line. */
  public List<Point> pathOf(Ball ball) {
    return BallPath.trace(
        ball,
        ahead -> ahead.sideWalls(Court.LANE),
        ahead -> wall.meets(ahead) != null,
        probe -> Court.depth(Court.facing(probe), probe.y()) > Court.TO_PADDLE);
  }

  /** Returns the winner, from 0, once there is one. */
  OptionalInt tick(List<Controls> players) {
    for (Side side : sides) {
      Controls controls = players.get(side.player());
      side.tick(controls);
      if (side.serving && (controls.firePressed() || ticks >= SERVE_TICKS)) {
        side.serving = false;
        serve(side);
      } else if (controls.fireHeld()) {
        crossings.fire(side);
      }
    }
    if (ticks == 0 && sides.stream().allMatch(Side::serving)) {
      return OptionalInt.empty();
    }
    ticks = Numbers.cappedSum(ticks, 1);
    quicken();
    damage.tick();
    wall.tick(balls, events);
    balls.forEach(this::fly);
    crossings.tick();
    for (Ball ball : balls) {
      int loser = Court.facing(ball);
      if (Court.depth(loser, ball.y()) > Court.TO_GOAL) {
        events.accept(DuelEvent.BOUT_WON.at(ball.x(), side(loser).guardLine(), 1 - loser));
        return OptionalInt.of(1 - loser);
      }
    }
    return OptionalInt.empty();
  }

  void serve(Side side) {
    if (balls.size() < MOST_BALLS) {
      double x = side.paddle().x() + rng.sign() * rng.between(0.1, 0.3) * side.paddle().span();
      Ball ball =
          new Ball(x, Court.towards(side.player(), Court.TO_PADDLE - BALL_RADIUS), BALL_RADIUS);
      side.send(ball);
      balls.add(ball);
      events.accept(BricksEvent.SERVED.at(ball.x(), ball.y()));
    }
  }

  void hitGuard(Side side, double x) {
    side.hitGuardAt(x)
        .ifPresent(kind -> events.accept(kind.at(x, side.guardLine(), side.player())));
  }

  /** Says whether that player's shot has met a brick there. */
  boolean shootAt(int player, double x, double y) {
    Block block = wall.under(x, y, 1, Field.BRICK_HEIGHT / 3.0);
    if (block != null) {
      breaker = player;
      damage.hit(block);
    }
    return block != null;
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("ticks", ticks)
        .put("breaker", breaker)
        .put("left", side(0).snapshot())
        .put("right", side(1).snapshot())
        .putAll("balls", balls, Ball::snapshot)
        .put("wall", wall.snapshot())
        .put("damage", damage.snapshot())
        .put("crossings", crossings.snapshot())
        .build();
  }

  static Bout restore(
      Level arena, Difficulty difficulty, Rng rng, Consumer<Event> events, Snapshot saved) {
    Bout bout = new Bout(arena, difficulty, rng, events);
    bout.ticks = saved.count("ticks");
    bout.breaker = saved.whole("breaker", 0, 1);
    bout.side(0).restore(saved.part("left"));
    bout.side(1).restore(saved.part("right"));
    saved.list("balls", Ball::restore).stream().limit(MOST_BALLS).forEach(bout.balls::add);
    Snapshot.check(bout.balls.stream().allMatch(ball -> ball.player() < 2), "balls");
    bout.wall.restore(saved.part("wall"));
    bout.damage.restore(saved.part("damage"));
    bout.crossings.restore(saved.part("crossings"));
    return bout;
  }

  private void quicken() {
    if (ticks % QUICKENING_TICKS == 0) {
      sides.forEach(this::serve);
      events.accept(DuelEvent.BOUT_QUICKENED.at(World.WIDTH / 2.0, Court.towards(0, 0)));
    }
    if (ticks >= CRUMBLING_FROM && ticks % CRUMBLING_TICKS == 0) {
      double x =
          Court.LANE.left() + (ticks / CRUMBLING_TICKS * 3 % Side.GUARDS + 0.5) * Side.GUARD_LENGTH;
      sides.forEach(side -> hitGuard(side, x));
    }
  }

  private void fly(Ball ball) {
    if (Math.abs(ball.dy()) < LEAST_HEADWAY) {
      ball.veer(ball.dx() * ball.dy() < 0 ? 0.3 : -0.3, 0, Math.signum(ball.dy()));
    }
    double left = ballSpeed(Court.facing(ball)) * Ticks.SECONDS;
    for (int contacts = 0; left > 0 && contacts < MOST_CONTACTS; contacts++) {
      Side ahead = side(Court.facing(ball));
      sweep.begin(ball, left);
      // Each test succeeds only if it is nearer than those before, so the last success counts.
      boolean sideWall = sweep.sideWalls(Court.LANE);
      Block block = wall.meets(sweep);
      boolean guard = ahead.guardMeets(sweep);
      boolean paddle = ahead.paddleMeets(sweep);
      left -= sweep.advance(ball);
      if (paddle) {
        ahead.send(ball);
        events.accept(BricksEvent.PADDLE_BOUNCE.at(ball.x(), ball.y()));
      } else if (guard) {
        sweep.reflect(ball);
        ball.leave(ahead.paddle());
        hitGuard(ahead, ball.x());
      } else if (block != null) {
        meetBrick(ball, block);
      } else if (sideWall) {
        sweep.reflect(ball);
        events.accept(BricksEvent.WALL_BOUNCE.at(ball.x(), ball.y()));
      }
    }
  }

  private void meetBrick(Ball ball, Block block) {
    breaker = ball.player();
    if (side(breaker).effects().modifiers().pierces && block.kind().pierceable()) {
      damage.destroy(block);
      return;
    }
    damage.hit(block);
    sweep.reflect(ball);
    if (!block.kind().required()) {
      // So that no ball goes round for ever among what cannot be broken.
      sweep.veer(ball, rng.between(-1, 1) * (block.kind().has(Brick.Trait.SCATTERS) ? 50 : 5));
    }
  }

  /** One that has no meaning in a duel becomes any that has. */
  private void releaseCapsule(Block block) {
    Capsule placed = arena.layout().at(block.home()).capsule();
    if (placed != null || rng.below(100) < arena.rules().drops()) {
      crossings.release(
          placed != null && CAPSULES.contains(placed) ? placed : rng.pick(CAPSULES),
          breaker,
          block.x(),
          block.y());
    }
  }
}
