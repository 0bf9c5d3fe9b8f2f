package tricade.bricks.bot;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;
import tricade.bricks.Ball;
import tricade.bricks.BossShots;
import tricade.bricks.Drop;
import tricade.bricks.Field;
import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.bricks.RoundWorld;
import tricade.bricks.level.Capsule;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Senses;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * Plays Bricks: returns the most urgent ball with an aimed shot, and fetches capsules between. With
 * human limits it only tries to be under the ball.
 */
public final class BricksBot implements Bot {
  private static final int SERVE_DELAY = 24;
  private static final double AIM_WITHIN_TICKS = 45;
  private static final double SAFETY_TICKS = 6;

  /** A misjudged landing is off by this much, and by this part of the way that is still to go. */
  private static final double LEAST_ERROR = 14;

  private static final double ERROR_BY_WAY = 0.09;

  private final RoundWorld world;
  private final Rng rng;
  private final int player;
  private final Aim aim;
  private int waited;
  private double serveFrom = World.WIDTH / 2.0;
  private double aimedLanding = -1;
  private double aimedPaddleX;

  public BricksBot(RoundWorld world, int player, long seed) {
    this.player = player;
    this.world = world;
    rng = new Rng(~seed + player);
    aim = new Aim(rng);
  }

  @Override
  public Controls nextControls(Senses senses) {
    Round round = world.round();
    double step = round.paddleSpeed() * Ticks.SECONDS;
    double paddleX = paddle().within(paddle().x() + senses.pendingX() * step);
    double goal =
        dodging(
            round,
            senses.perfect() ? goal(round, step) : guess(round, senses),
            paddleX,
            step,
            senses);
    if (paddle().ghostly() && Math.abs(goal - paddleX) < (senses.perfect() ? 1 : step)) {
      // A ghost paddle has to keep moving.
      goal = paddleX + (round.totals().tick() % 2 == 0 ? 1 : -1) * (senses.perfect() ? 0.5 : step);
    }
    if (round.exitOpen()) {
      // It is here to break bricks, so it stays out of the exit.
      goal = Math.min(goal, round.field().right() - paddle().span() / 2 - 1);
    }
    boolean serve = wantsToServe(round);
    double push =
        Math.abs(goal - paddleX) < 0.01 ? 0 : Numbers.clamp((goal - paddleX) / step, -1, 1);
    return new Controls(push, 0, serve || round.effects().armed(), serve, 0, 0);
  }

  /**
   * For when the ball cannot be lost: it goes after the lowest good capsule that it has noticed.
   */
  public Controls fetchingCapsules(Senses senses) {
    Round round = world.round();
    double step = round.paddleSpeed() * Ticks.SECONDS;
    double lowest = Paddle.Y - senses.delay() * round.capsuleFall();
    double goal =
        senses
            .noticed(
                round.drops().stream().filter(drop -> drop.y() < lowest).toList(),
                drop -> -drop.y())
            .stream()
            .filter(drop -> drop.capsule().mood() == Capsule.Mood.GOOD && paddle().guards(drop.x()))
            .max(Comparator.comparingDouble(Drop::y))
            .map(drop -> drop.x() + senses.error() * LEAST_ERROR)
            .orElse(paddle().x());
    return Controls.towards(
        goal - paddle().within(paddle().x() + senses.pendingX() * step), 0, step);
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("random", rng.state())
        .put("waited", waited)
        .put("serve_from", serveFrom)
        .put("aimed_landing", aimedLanding)
        .put("aimed_paddle_x", aimedPaddleX)
        .build();
  }

  @Override
  public void restore(Snapshot saved) {
    rng.restore(saved.longValue("random"));
    waited = saved.count("waited");
    serveFrom = saved.position("serve_from");
    aimedLanding = saved.position("aimed_landing");
    aimedPaddleX = saved.position("aimed_paddle_x");
  }

  private Paddle paddle() {
    return world.round().paddles().get(player);
  }

  private boolean wantsToServe(Round round) {
    boolean holding = false;
    for (Ball ball : round.balls()) {
      holding |= ball.held();
    }
    waited = holding ? Numbers.cappedSum(waited, 1) : 0;
    if (waited == 1) {
      serveFrom = rng.between(round.field().left(), round.field().right());
    }
    return waited > SERVE_DELAY;
  }

  private double goal(Round round, double step) {
    Ball urgent = mostUrgent(round, step);
    if (urgent == null) {
      return fetchCapsule(round, step, paddle().x(), Double.MAX_VALUE, resting(round));
    }
    double landing = landing(round.field(), urgent);
    double ticks = ticksToLand(urgent, round.ballSpeed());
    boolean settled = ticks < AIM_WITHIN_TICKS || urgent.y() > round.wall().bottom();
    if (settled && Math.abs(landing - aimedLanding) > 1) {
      aimedLanding = landing;
      aimedPaddleX = aim.paddleX(round, paddle(), landing, urgent.radius());
    }
    double stand = settled ? aimedPaddleX : landing;
    boolean inTime = Math.abs(stand - paddle().x()) <= step * (ticks + 1);
    return fetchCapsule(round, step, stand, ticks, inTime ? stand : landing);
  }

  /**
   * Where the falling ball that lands first seems to be going; the longer its way, the worse the
   * guess.
   */
  private double guess(Round round, Senses senses) {
    double speed = round.landingSpeed();
    return senses.noticed(round.balls(), ball -> -ball.y()).stream()
        .filter(
            ball ->
                !ball.held()
                    && ball.dy() > 0
                    && ticksToLand(ball, speed) > senses.delay()
                    && paddle().guards(landing(round.field(), ball)))
        .min(Comparator.comparingDouble(ball -> ticksToLand(ball, speed)))
        .map(
            ball ->
                round
                    .field()
                    .keepInside(
                        landing(round.field(), ball)
                            + misjudgement(senses, dropToPaddle(ball) / ball.dy()),
                        paddle().span() / 2))
        .orElseGet(() -> resting(round));
  }

  /** The nearest place to the goal on which none of the boss's shots is about to land. */
  private double dodging(Round round, double goal, double paddleX, double step, Senses senses) {
    if (round.boss().isEmpty()) {
      return goal;
    }
    double safe = goal;
    double clearance = paddle().span() / 2 + 24;
    for (BossShots.Shot shot :
        senses.noticed(round.boss().orElseThrow().shots(), each -> -each.y())) {
      double ticks = (Paddle.Y - shot.y()) / shot.dy();
      double landing = shot.x() + shot.dx() * ticks;
      ticks -= senses.delay();
      if (ticks > -SAFETY_TICKS && ticks < clearance / step + 2 * SAFETY_TICKS) {
        double side =
            Math.abs(paddleX - landing) > clearance / 2
                ? Math.signum(paddleX - landing)
                : Math.copySign(1, World.WIDTH / 2.0 - landing);
        safe = (safe - landing) * side < clearance ? landing + side * clearance : safe;
      }
    }
    return safe;
  }

  /** The falling ball that lands first, of those that can still be reached. */
  private @Nullable Ball mostUrgent(Round round, double step) {
    double speed = round.ballSpeed();
    Ball urgent = null;
    double soonest = Double.MAX_VALUE;
    for (Ball ball : round.balls()) {
      if (!ball.held()
          && ball.dy() > 0
          && ball.y() < Paddle.Y
          && paddle().guards(landing(round.field(), ball))) {
        double ticks = ticksToLand(ball, speed);
        double gap =
            Math.abs(landing(round.field(), ball) - paddle().x())
                - paddle().span() / 2
                - ball.radius();
        double urgency = gap > step * (ticks + 1) ? ticks + 10_000 : ticks;
        if (urgency < soonest) {
          soonest = urgency;
          urgent = ball;
        }
      }
    }
    return urgent;
  }

  /**
   * The first good capsule that leaves time to be back in position for the ball, or else the
   * fallback.
   */
  private double fetchCapsule(
      Round round, double step, double post, double ticksToPost, double fallback) {
    double reach = paddle().span() / 2;
    double goal = fallback;
    double soonest = AIM_WITHIN_TICKS * 1.5;
    for (Drop drop : round.drops()) {
      double ticks =
          (Paddle.Y - Paddle.HALF_HEIGHT - Drop.HALF_HEIGHT - drop.y()) / round.capsuleFall();
      if (ticks > -SAFETY_TICKS && ticks < soonest && drop.capsule().mood() == Capsule.Mood.GOOD) {
        double stand = Numbers.clamp(post, drop.x() - reach, drop.x() + reach);
        boolean reachable = Math.abs(stand - paddle().x()) <= step * (ticks + SAFETY_TICKS);
        if (reachable
            && Math.max(ticks, 0) + Math.abs(stand - post) / step + SAFETY_TICKS < ticksToPost) {
          soonest = ticks;
          goal = stand;
        }
      }
    }
    return goal;
  }

  /** With nothing falling: under the lowest ball, but never far from the middle. */
  private double resting(Round round) {
    Ball lowest = null;
    for (Ball ball : round.balls()) {
      lowest = !ball.held() && (lowest == null || ball.y() > lowest.y()) ? ball : lowest;
    }
    return lowest == null ? serveFrom : 0.6 * lowest.x() + 0.4 * World.WIDTH / 2;
  }

  private static double dropToPaddle(Ball ball) {
    return Math.max(0, Paddle.Y - Paddle.HALF_HEIGHT - ball.radius() - ball.y());
  }

  /** Of a falling ball at that speed. */
  public static double ticksToLand(Ball ball, double speed) {
    return dropToPaddle(ball) / (ball.dy() * speed * Ticks.SECONDS);
  }

  /** Where it reaches the paddle's height. */
  private static double landing(Field field, Ball ball) {
    return ball.xAfter(dropToPaddle(ball), field);
  }

  /** How far off a guess at a landing is, while the ball still has so far to fly. */
  public static double misjudgement(Senses senses, double way) {
    return senses.error() * (LEAST_ERROR + ERROR_BY_WAY * way);
  }
}
