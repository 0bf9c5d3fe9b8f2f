package tricade.bricks.ascent;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tricade.bricks.Ball;
import tricade.bricks.Block;
import tricade.bricks.BricksEvent;
import tricade.bricks.Drop;
import tricade.bricks.Field;
import tricade.bricks.Paddle;
import tricade.bricks.Point;
import tricade.bricks.Round;
import tricade.bricks.RoundActions;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Layout;
import tricade.core.Choice;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** What upgrades can do in one round. Each action is given the place of what set it off. */
public final class Powers {
  private static final List<Capsule> GIFTS =
      List.of(
          Capsule.SLOW,
          Capsule.ENLARGE,
          Capsule.MULTIBALL,
          Capsule.LASER,
          Capsule.MEGA,
          Capsule.FLOOR,
          Capsule.EXTRA_BALL,
          Capsule.BOMB);
  private static final int HOMING_BRICKS = 15;
  private static final double MOON_ORBIT = 34;
  private static final int TICKS_A_MOON_HIT = 40;
  private static final int SWING_TICKS = Ticks.of(0.25);

  /** From one swing to the next, so that hammering fire misses more often than not. */
  private static final int SWING_PAUSE = Ticks.of(1);

  private static final double SWING_REACH = 44;

  private final Round round;
  private final RoundActions actions;
  private final Sparks sparks = new Sparks();
  private final SpreadingHits hits;
  private final Rng rng;
  private final Consumer<Event> events;
  private int sinceSwing = SWING_PAUSE;
  private int moonRest;

  Powers(Round round, Rng rng, Consumer<Event> events) {
    this.round = round;
    this.rng = rng;
    this.events = events;
    actions = new RoundActions(round);
    hits = new SpreadingHits(round.wall(), events);
  }

  public Sparks sparks() {
    return sparks;
  }

  public SpreadingHits hits() {
    return hits;
  }

  /** Where a moon is, if there is one: it goes round the oldest ball. */
  public Optional<Point> moon() {
    double angle = round.totals().tick() * 0.13;
    return round.balls().stream()
        .findFirst()
        .map(
            ball ->
                new Point(
                    ball.x() + MOON_ORBIT * StrictMath.cos(angle),
                    ball.y() + MOON_ORBIT * StrictMath.sin(angle)));
  }

  void tick() {
    sparks.tick(round.field(), actions);
    hits.tick(actions);
    sinceSwing = Math.min(sinceSwing + 1, SWING_PAUSE);
    if (sinceSwing < SWING_TICKS) {
      round.paddles().forEach(this::parryWith);
    }
  }

  void announce(Perk perk, Point at) {
    events.accept(AscentEvent.UPGRADE_FIRED.at(at.x(), at.y(), 0, perk));
  }

  static BiConsumer<Powers, Point> running(Capsule capsule, double seconds) {
    return (powers, at) -> powers.actions.run(capsule, seconds);
  }

  static BiConsumer<Powers, Point> missiles(int count) {
    return (powers, at) -> powers.fan(Sparks.Kind.MISSILE, new Point(at.x(), Paddle.Y), count, 14);
  }

  void splitLoneBall(Point at) {
    if (round.balls().size() == 1) {
      actions.splitBall();
    }
  }

  void launchBall(Point at) {
    actions.launchExtraBall();
  }

  void blast(Point at) {
    actions.blast(at.x(), at.y());
  }

  void startFire(Point at) {
    hits.spread(SpreadingHits.Kind.FIRE, at, 1);
  }

  void chainLightning(Point at) {
    hits.spread(SpreadingHits.Kind.LIGHTNING, at, 2);
  }

  void topple(Point at) {
    hits.spread(SpreadingHits.Kind.TOPPLE, at, 2);
  }

  void startRust(Point at) {
    hits.free()
        .filter(block -> block.x() == at.x() && block.y() == at.y())
        .findFirst()
        .ifPresent(block -> hits.start(SpreadingHits.Kind.RUST, block, at, 1));
  }

  void shakeLowest(Point at) {
    hits.free()
        .sorted(Comparator.comparingDouble(block -> -block.y()))
        .limit(5)
        .toList()
        .forEach(block -> hits.start(SpreadingHits.Kind.TREMOR, block, at, 0));
    events.accept(AscentEvent.GROUND_SHAKEN.at(at.x(), at.y()));
  }

  /** Any sooner, and it would keep the ball from getting behind the wall. */
  void bendTowardsTargets(Point at) {
    for (Ball ball : round.balls()) {
      if (!ball.held() && ball.dy() < 0 && round.wall().remaining() <= HOMING_BRICKS) {
        actions
            .targetNear(ball.x(), ball.y())
            .filter(target -> target.y() < ball.y())
            .ifPresent(target -> actions.bend(ball, target.x(), target.y(), 1));
      }
    }
  }

  void bendTowardsPaddle(Point at) {
    for (Ball ball : round.balls()) {
      if (!ball.held() && ball.dy() > 0 && ball.y() > Field.topOf(16) && ball.y() < Paddle.Y) {
        actions.bend(ball, round.paddleNearest(ball.x()).x(), Paddle.Y, 0.3);
      }
    }
  }

  void swingMoon(Point at) {
    moonRest = Math.max(0, moonRest - 1);
    if (moonRest == 0 && moon().filter(moon -> actions.strike(moon.x(), moon.y(), 7)).isPresent()) {
      moonRest = TICKS_A_MOON_HIT;
    }
  }

  void sparkInwards(Point at) {
    fire(Sparks.Kind.SHARD, at, 90 + Math.signum(at.x() - World.WIDTH / 2.0) * rng.between(20, 50));
  }

  void dropMeteor(Point at) {
    actions
        .targetNear(rng.between(round.field().left(), round.field().right()), Field.CEILING)
        .ifPresent(target -> fire(Sparks.Kind.METEOR, new Point(target.x(), Field.CEILING), 270));
  }

  void shootUp(Point at) {
    fire(Sparks.Kind.SHARD, at, 90);
  }

  void fireFan(Point at) {
    fan(Sparks.Kind.SHARD, at, 9, 9);
  }

  void shatter(Point at) {
    double first = rng.between(0, 60);
    IntStream.range(0, 3)
        .forEach(i -> sparks.fire(Sparks.Kind.SHARD, at.x(), at.y(), first + 60 * i));
    events.accept(AscentEvent.SPARKS_FIRED.at(at.x(), at.y()));
  }

  void fireCannons(Point at) {
    for (Paddle paddle : round.paddles()) {
      for (int side = -1; side <= 1; side += 2) {
        fire(
            Sparks.Kind.SHARD,
            new Point(paddle.x() + side * (paddle.span() / 2 - 10), Paddle.Y),
            90);
      }
    }
  }

  void shineUp(Point at) {
    for (int row = 0; row <= Layout.ROWS; row++) {
      actions.strike(at.x(), Field.topOf(row) + Field.BRICK_HEIGHT / 2.0, 1);
    }
    events.accept(AscentEvent.SUNBEAM_SHONE.at(at.x(), at.y()));
  }

  void plantExplosives(Point at) {
    List<Block> plain =
        hits.free()
            .filter(
                block ->
                    block.kind().required()
                        && !block.kind().has(Brick.Trait.EXPLODES)
                        && !block.kind().has(Brick.Trait.SLIDES))
            .toList();
    // Three at random, as for a choice.
    Choice.draw(plain, rng)
        .forEach(
            block -> {
              actions.replace(block, Brick.EXPLOSIVE);
              events.accept(BricksEvent.BOMB_THROWN.at(block.x(), block.y()));
            });
  }

  void dropGift(Point at) {
    actions.drop(rng.pick(GIFTS), at.x(), at.y());
  }

  void purifyCapsules(Point at) {
    for (Drop drop : List.copyOf(round.drops())) {
      if (drop.capsule().mood() == Capsule.Mood.BAD && drop.y() > Field.topOf(14)) {
        actions.transform(drop, rng.pick(GIFTS));
        announce(Perk.ALCHEMY, new Point(drop.x(), drop.y()));
      }
    }
  }

  void salvageLife(Point at) {
    round.totals().gainLives(1);
    events.accept(AscentEvent.LIFE_SALVAGED.at(at.x(), at.y()));
  }

  void swingPaddle(Point at) {
    if (sinceSwing == SWING_PAUSE) {
      sinceSwing = 0;
      round
          .paddles()
          .forEach(paddle -> events.accept(AscentEvent.PADDLE_SWUNG.at(paddle.x(), Paddle.Y)));
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("sparks", sparks.snapshot())
        .put("hits", hits.snapshot())
        .put("since_swing", sinceSwing)
        .put("moon_rest", moonRest)
        .build();
  }

  void restore(Snapshot saved) {
    sparks.restore(saved.part("sparks"));
    hits.restore(saved.part("hits"));
    sinceSwing = saved.tuned("since_swing", 0, SWING_PAUSE);
    moonRest = saved.tuned("moon_rest", 0, TICKS_A_MOON_HIT);
  }

  private void parryWith(Paddle paddle) {
    boolean ball =
        round.balls().stream()
            .anyMatch(
                each ->
                    !each.held()
                        && each.dy() < 0
                        && each.y() > Paddle.Y - SWING_REACH
                        && Math.abs(each.x() - paddle.x()) < paddle.span() / 2 + SWING_REACH);
    if (actions.catchBossShots(paddle.x(), Paddle.Y, paddle.span() / 2 + SWING_REACH) > 0 || ball) {
      events.accept(AscentEvent.PARRIED.at(paddle.x(), Paddle.Y));
    }
    if (ball) {
      sinceSwing = SWING_TICKS;
      actions.run(Capsule.MEGA, 1.5);
    }
  }

  private void fire(Sparks.Kind kind, Point at, double degrees) {
    sparks.fire(kind, at.x(), at.y(), degrees);
    events.accept(AscentEvent.SPARKS_FIRED.at(at.x(), at.y()));
  }

  /** Upwards, so many degrees apart. */
  private void fan(Sparks.Kind kind, Point at, int count, double apart) {
    IntStream.range(0, count)
        .forEach(i -> sparks.fire(kind, at.x(), at.y(), 90 + apart * (i - (count - 1) / 2.0)));
    events.accept(AscentEvent.SPARKS_FIRED.at(at.x(), at.y()));
  }
}
