package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.level.Capsule;

/**
 * Ends the dull hunt for the last bricks: a seeker capsule falls, and its missiles pass any wall.
 */
public final class Rescue {
  static final int PATIENCE = Ticks.of(20);

  private static final double STEP = 9;
  private static final int LEAST_MISSILES = 6;
  private static final int MOST_MISSILES = 60;
  private static final int LAUNCH_TICKS = 5;

  /** A seeker in flight. It always heads for the nearest brick that has to go. */
  public record Missile(double x, double y) {}

  final List<Missile> flying = new ArrayList<>();
  int quietTicks;
  int unlaunched;
  boolean sent;
  private final Round round;

  Rescue(Round round) {
    this.round = round;
  }

  public List<Missile> missiles() {
    return Collections.unmodifiableList(flying);
  }

  void noteProgress() {
    quietTicks = 0;
  }

  /** Enough for a third of what is left, so that even a large vault is soon emptied. */
  void arm() {
    unlaunched = Numbers.clamp(round.wall.remaining() / 3, LEAST_MISSILES, MOST_MISSILES);
  }

  void tick() {
    if (round.idol == null && !round.balls.awaitingServe() && ++quietTicks >= PATIENCE) {
      sendHelp();
    }
    if (unlaunched > 0 && round.run.tally().tick % LAUNCH_TICKS == 0) {
      unlaunched--;
      flying.add(new Missile(round.paddle.x, Paddle.Y));
    }
    for (int i = flying.size() - 1; i >= 0; i--) {
      steer(i);
    }
  }

  /** If it is missed, the next comes in half the time. */
  private void sendHelp() {
    quietTicks = PATIENCE / 2;
    sent = true;
    double x =
        round.field.keepInside(
            round.paddle.x + round.run.rng().between(-120, 120), 2 * Drops.HALF_WIDTH);
    round.drops.falling.add(new Drop(Capsule.SEEKER, x, Field.topOf(10)));
    round.emit(BricksEvent.HELP_SENT.at(x, Field.topOf(10)));
  }

  private void steer(int index) {
    Missile missile = flying.get(index);
    Block target = round.wall.nearestRequired(missile.x(), missile.y());
    double distance =
        target == null ? 0 : Numbers.length(target.x() - missile.x(), target.y() - missile.y());
    if (target != null && distance > STEP) {
      flying.set(
          index,
          new Missile(
              missile.x() + (target.x() - missile.x()) * STEP / distance,
              missile.y() + (target.y() - missile.y()) * STEP / distance));
      return;
    }
    flying.remove(index);
    if (target != null) {
      round.demolition.destroy(target);
    }
  }
}
