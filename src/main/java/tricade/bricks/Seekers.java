package tricade.bricks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.level.Capsule;

/**
 * Ends the dull hunt for the last bricks: a seeker capsule falls, and its missiles pass any wall.
 */
public final class Seekers {
  static final int PATIENCE = Ticks.of(20);

  private static final double STEP = 9;
  private static final int LEAST_MISSILES = 6;
  private static final int MOST_MISSILES = 60;
  private static final int LAUNCH_TICKS = 5;

  /** A seeker in flight. It always heads for the nearest brick that has to go. */
  public record Missile(double x, double y) {}

  final List<Missile> flying = new ArrayList<>();
  int quietTicks;
  private int unlaunched;
  boolean sent;
  private final Field field;
  private final Wall wall;
  private final Paddle paddle;
  private final Drops drops;
  private final Rng rng;
  private final Consumer<Event> events;

  Seekers(Field field, Wall wall, Paddle paddle, Drops drops, Rng rng, Consumer<Event> events) {
    this.field = field;
    this.wall = wall;
    this.paddle = paddle;
    this.drops = drops;
    this.rng = rng;
    this.events = events;
  }

  public List<Missile> missiles() {
    return Collections.unmodifiableList(flying);
  }

  void noteProgress() {
    quietTicks = 0;
  }

  /** Enough for a third of what is left, so that even a large vault is soon emptied. */
  void arm() {
    unlaunched = Numbers.clamp(wall.remaining() / 3, LEAST_MISSILES, MOST_MISSILES);
  }

  /** Time without progress counts only while the player is hunting for bricks. */
  void tick(int tick, boolean hunting, Consumer<Block> destroy) {
    if (hunting && ++quietTicks >= PATIENCE) {
      sendHelp();
    }
    if (unlaunched > 0 && tick % LAUNCH_TICKS == 0) {
      unlaunched--;
      flying.add(new Missile(paddle.x, Paddle.Y));
    }
    for (int i = flying.size() - 1; i >= 0; i--) {
      steer(i, destroy);
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("missiles", flying, missile -> Snapshot.at(missile.x(), missile.y()).build())
        .put("quiet_ticks", quietTicks)
        .put("unlaunched", unlaunched)
        .put("sent", sent)
        .build();
  }

  void restore(Snapshot saved) {
    flying.addAll(
        saved.list(
            "missiles", missile -> new Missile(missile.position("x"), missile.position("y"))));
    quietTicks = saved.count("quiet_ticks");
    unlaunched = saved.whole("unlaunched", 0, MOST_MISSILES);
    sent = saved.flag("sent");
  }

  /** If it is missed, the next comes in half the time. */
  private void sendHelp() {
    quietTicks = PATIENCE / 2;
    sent = true;
    double x = field.keepInside(paddle.x + rng.between(-120, 120), 2 * Drops.HALF_WIDTH);
    drops.falling.add(new Drop(Capsule.SEEKER, x, Field.topOf(10)));
    events.accept(BricksEvent.HELP_SENT.at(x, Field.topOf(10)));
  }

  private void steer(int index, Consumer<Block> destroy) {
    Missile missile = flying.get(index);
    Block target = wall.nearestRequired(missile.x(), missile.y());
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
      destroy.accept(target);
    }
  }
}
