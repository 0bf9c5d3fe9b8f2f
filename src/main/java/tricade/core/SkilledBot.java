package tricade.core;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Holds any game's bot to a {@link Skill}: it acts late, misjudges, and has only keys to steer
 * with.
 */
public final class SkilledBot {
  /** A misjudgement lasts about this long before another takes its place. */
  private static final int JUDGEMENT_TICKS = Ticks.of(0.75);

  /** A key is worth pressing only for a whole tick's travel, and is let go at under half of one. */
  private static final double PRESS = 0.7;

  private static final double RELEASE = 0.4;

  private final Bot bot;
  private final Rng rng;
  private final Deque<Controls> pending = new ArrayDeque<>();
  private double error;

  public SkilledBot(Bot bot, long seed) {
    this.bot = bot;
    rng = new Rng(seed * 31 + 7);
  }

  public Controls nextControls(Skill skill) {
    if (skill == Skill.EXPERT) {
      pending.clear();
      return bot.nextControls();
    }
    if (rng.below(JUDGEMENT_TICKS) == 0) {
      // The sum of three is close to a normal distribution, with a deviation of 1.
      error = rng.between(-1, 1) + rng.between(-1, 1) + rng.between(-1, 1);
    }
    while (pending.size() > skill.delay) {
      pending.removeFirst();
    }
    while (pending.size() < skill.delay) {
      pending.addFirst(Controls.NONE);
    }
    double pendingX = 0;
    double pendingY = 0;
    for (Controls controls : pending) {
      double length = Math.max(1, Numbers.length(controls.x(), controls.y()));
      pendingX += controls.x() / length;
      pendingY += controls.y() / length;
    }
    Controls wanted =
        bot.nextControls(
            new Senses(skill.delay, pendingX, pendingY, error * skill.error, skill.attention));
    Controls last = pending.getLast();
    pending.addLast(wanted.withSteering(key(wanted.x(), last.x()), key(wanted.y(), last.y())));
    return pending.removeFirst();
  }

  public Snapshot snapshot() {
    return new Snapshot.Builder(bot.snapshot())
        .put(
            "limits",
            Snapshot.builder()
                .put("random", rng.state())
                .put("error", error)
                .putAll("pending", pending, Controls::snapshot)
                .build())
        .build();
  }

  public void restore(Snapshot saved) {
    if (!saved.equals(Snapshot.EMPTY)) {
      bot.restore(saved);
    }
    if (saved.has("limits")) {
      Snapshot limits = saved.part("limits");
      rng.restore(limits.longValue("random"));
      error = limits.tuned("error", new Bounds(-3, 3));
      pending.addAll(limits.list("pending", Controls::restore));
    }
  }

  private static double key(double wanted, double held) {
    return Math.abs(wanted) >= (wanted * held > 0 ? RELEASE : PRESS) ? Math.signum(wanted) : 0;
  }
}
