package tricade.bricks;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import tricade.bricks.level.Rules;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.Value;

/** Notices when a ball goes round in circles, so that only such a ball is nudged off its course. */
final class LoopDetector {
  private static final int REMEMBERED = 32;
  private static final int MOST_IDLE_BOUNCES = 20;
  private static final int HOPELESS_TICKS = Ticks.of(15);

  /** Fingerprints of the bounces since the ball last did any damage. */
  private final List<Integer> bounces = new ArrayList<>();

  /** Bounces and ticks since it last did damage or met the paddle. */
  private int idleBounces;

  private int idleTicks;

  void reset() {
    bounces.clear();
    metPaddle();
  }

  void metPaddle() {
    idleBounces = 0;
    idleTicks = 0;
  }

  /** Notes a bounce that achieved nothing, and says whether the ball needs a nudge. */
  boolean needsNudge(Ball ball) {
    int fingerprint =
        Objects.hash(
            Math.round(ball.x / 3) * 1000,
            Math.round(ball.y / 3) * 100,
            Math.round(ball.dx * 50),
            ball.dy > 0);
    if (bounces.contains(fingerprint) || ++idleBounces > MOST_IDLE_BOUNCES) {
      bounces.clear();
      idleBounces = 0;
      return true;
    }
    if (bounces.size() == REMEMBERED) {
      bounces.remove(0);
    }
    bounces.add(fingerprint);
    return false;
  }

  /** Counts a tick, and says whether nudging has failed for so long that the ball is trapped. */
  boolean tickAndGiveUp(double speed) {
    idleTicks = Numbers.cappedSum(idleTicks, 1);
    return idleTicks > HOPELESS_TICKS * Math.max(1, Rules.DEFAULT.ballSpeed() / speed);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("bounces", bounces, bounce -> new Value.Whole(bounce))
        .put("idle_bounces", idleBounces)
        .put("idle_ticks", idleTicks)
        .build();
  }

  void restore(Snapshot saved) {
    saved.wholes("bounces").stream().limit(REMEMBERED).forEach(bounces::add);
    idleBounces = saved.tuned("idle_bounces", 0, MOST_IDLE_BOUNCES);
    idleTicks = saved.count("idle_ticks");
  }
}
