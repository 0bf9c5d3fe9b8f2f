package tricade.bricks;

import java.util.function.Consumer;
import tricade.bricks.level.Capsule;
import tricade.core.Event;
import tricade.core.Snapshot;

/** The way out through the right wall, which a capsule opens. */
final class Exit {
  private static final int POINTS = 25;

  boolean open;
  boolean taken;

  void tick(Field field, Paddles paddles, Totals totals, Consumer<Event> events) {
    if (open && paddles.last().right() >= field.right() - 0.5) {
      taken = true;
      totals.add(POINTS);
      events.accept(BricksEvent.ESCAPED.at(field.right(), Paddle.Y, POINTS, Capsule.BREAK));
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder().put("open", open).put("taken", taken).build();
  }

  void restore(Snapshot saved) {
    open = saved.flag("open");
    taken = saved.flag("taken");
  }
}
