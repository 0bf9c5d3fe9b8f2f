package tricade.bricks.duel;

import java.util.Comparator;
import java.util.Optional;
import tricade.bricks.Ball;
import tricade.bricks.bot.BricksBot;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Senses;
import tricade.core.Ticks;
import tricade.core.World;

/**
 * Plays one side of a duel with the judgement of the bot of Bricks: it gets under the ball that
 * arrives first, and between balls fetches capsules.
 */
public final class DuelBot implements Bot {
  private static final int SERVE_DELAY = Ticks.of(1.5);

  /** With no ball due sooner than this, there is time for a capsule. */
  private static final double TIME_TO_SPARE = Ticks.of(0.9);

  private final DuelWorld world;
  private final int player;

  public DuelBot(DuelWorld world, int player) {
    this.world = world;
    this.player = player;
  }

  @Override
  public Controls nextControls(Senses senses) {
    Side side = world.bout().side(player);
    double step = side.paddleSpeed() * Ticks.SECONDS;
    double from = side.paddle().within(side.paddle().x() + senses.pendingY() * step);
    // A person's opponent lets them begin.
    boolean serves =
        side.serving()
            && ((player == 1 && world.opponent().isPresent())
                ? !world.bout().awaitingServe()
                : world.sinceBoutBegan() > SERVE_DELAY);
    Controls steering = Controls.towards(0, goal(side, senses) - from, step);
    return new Controls(0, steering.y(), serves || side.effects().armed(), serves, 0, 0);
  }

  private double goal(Side side, Senses senses) {
    Optional<Ball> urgent =
        senses.noticed(world.bout().balls(), this::distance).stream()
            .filter(
                ball ->
                    Court.facing(ball) == player
                        && ticksToArrive(ball) > senses.delay()
                        && (!senses.perfect() || isInReach(side, ball)))
            .min(Comparator.comparingDouble(this::ticksToArrive));
    Optional<Double> capsule =
        world.bout().crossings().all().stream()
            .filter(
                each ->
                    each.kind() == Crossings.Kind.CAPSULE
                        && each.towards() == player
                        && Math.abs(Court.depth(player, each.y()) - Court.TO_PADDLE + 100) < 110)
            .map(Crossings.Crossing::x)
            .findFirst();
    return urgent
        .filter(ball -> capsule.isEmpty() || ticksToArrive(ball) < TIME_TO_SPARE)
        .map(
            ball ->
                landing(ball)
                    + BricksBot.misjudgement(senses, distance(ball) / Math.abs(ball.dy()))
                    + aimingOffset(side, senses))
        .or(() -> capsule)
        .orElse(World.WIDTH / 2.0);
  }

  /**
   * With time for fine play, it takes the ball off centre, to send it away from the other paddle.
   */
  private double aimingOffset(Side side, Senses senses) {
    return senses.perfect()
        ? Math.copySign(
            side.paddle().span() / 4,
            world.bout().side(1 - player).paddle().x() - World.WIDTH / 2.0)
        : 0;
  }

  private boolean isInReach(Side side, Ball ball) {
    return side.covers(
        landing(ball), side.paddleSpeed() * Ticks.SECONDS * (ticksToArrive(ball) + 1));
  }

  private double landing(Ball ball) {
    return ball.xAfter(Math.copySign(distance(ball), ball.dy()), Court.LANE);
  }

  private double distance(Ball ball) {
    return Court.TO_PADDLE - ball.radius() - Court.depth(player, ball.y());
  }

  private double ticksToArrive(Ball ball) {
    return distance(ball) / (Math.abs(ball.dy()) * world.bout().ballSpeed(player) * Ticks.SECONDS);
  }
}
