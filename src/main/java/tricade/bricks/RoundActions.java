package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.Numbers;
import tricade.core.Ticks;

/** What a mode's own rules can do to a round, beyond what its players do. */
public final class RoundActions {
  private final Round round;

  public RoundActions(Round round) {
    this.round = round;
  }

  /** One ordinary hit. */
  public void hit(Block block) {
    if (block.standing()) {
      round.damage.hit(block);
    }
  }

  /** Sets off a blast at that point, a moment from now. */
  public void blast(double x, double y) {
    round.damage.lightFuse(x, y);
  }

  /** A small shot at that point hits whatever is there. Says whether anything was. */
  public boolean strike(double x, double y, double radius) {
    Block block = round.wall.under(x, y, radius, radius);
    if (round.boss != null && round.boss.chippedAt(x, y, radius)) {
      return true;
    } else if (block != null) {
      round.damage.hit(block);
      return true;
    }
    return round.enemies.shootAt(x, y);
  }

  /** The boss's weak point, or else the nearest brick that has to go. */
  public Optional<Point> targetNear(double x, double y) {
    return round
        .boss()
        .map(Boss::weakPoint)
        .or(() -> Optional.ofNullable(round.wall.nearestRequired(x, y)).map(Block::centre));
  }

  /** Puts a brick of another kind in its place. */
  public void replace(Block block, Brick kind) {
    round.wall.remove(block);
    round.wall.add(new Block(kind, block.home, round.field, kind.hits(round.level)));
  }

  /** Moves every brick down a row, unless a ball is in the way, and says whether it did. */
  public boolean lowerWall() {
    return round.wall.lower(round.balls.all);
  }

  public void splitBall() {
    round.balls.split();
  }

  public void launchExtraBall() {
    round.balls.launchExtra();
  }

  /**
   * Turns a free ball by at most so many degrees towards that point, but never from up to down or
   * back.
   */
  public void bend(Ball ball, double x, double y, double degrees) {
    double wanted = Math.toDegrees(StrictMath.atan2(ball.y - y, x - ball.x));
    double turn = Math.IEEEremainder(wanted - ball.angle(), 360);
    ball.veer(Numbers.clamp(turn, -degrees, degrees), 0, Math.signum(ball.dy));
  }

  /** That capsule runs for so long, in silence. */
  public void run(Capsule capsule, double seconds) {
    round.effects.add(capsule, Ticks.of(seconds));
  }

  public void drop(Capsule capsule, double x, double y) {
    round.drops.falling.add(new Drop(capsule, x, y));
  }

  public void transform(Drop drop, Capsule into) {
    round.drops.falling.set(round.drops.falling.indexOf(drop), new Drop(into, drop.x, drop.y));
  }

  /** Takes the boss's shots within that distance out of the air, and says how many there were. */
  public int catchBossShots(double x, double y, double reach) {
    List<BossShots.Shot> shots = round.boss == null ? new ArrayList<>() : round.boss.shots.flying;
    int before = shots.size();
    shots.removeIf(shot -> Numbers.length(shot.x() - x, shot.y() - y) < reach);
    return before - shots.size();
  }

  /** Keeps help from being sent, where there is nothing to break. */
  public void noteProgress() {
    round.seekers.noteProgress();
  }

  /** After a change of what the run's mode does to every round. */
  public void refreshModifiers() {
    round.effects.recompute();
    round.capsules.applySizes();
  }
}
