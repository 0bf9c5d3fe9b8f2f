package tricade.invaders;

import java.util.List;
import java.util.function.Consumer;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;

/** The mystery ship that crosses behind the formation in Siege. */
public final class Saucer {
  static final int HALF_WIDTH = 40;
  static final double STEP = 2.6;

  private static final int INTERVAL = Ticks.of(25);
  private static final int LEAST_INVADERS = 8;
  private static final List<Integer> PRIZES = List.of(50, 50, 100, 100, 100, 150, 150, 300);

  double x;

  /** 1 or -1 while it flies, and else 0. */
  int heading;

  private int countdown = INTERVAL;

  public boolean flying() {
    return heading != 0;
  }

  public double x() {
    return x;
  }

  void tick(int invaders, Rng rng, Consumer<Event> events) {
    x += heading * STEP;
    if (x < -HALF_WIDTH || x > World.WIDTH + HALF_WIDTH) {
      heading = 0;
    }
    if (flying() && countdown % 20 == 0) {
      events.accept(InvadersEvent.SAUCER_WARBLE.at(x, Playfield.SAUCER_Y));
    }
    if (--countdown <= 0 && invaders >= LEAST_INVADERS) {
      launch(rng);
    }
  }

  void launch(Rng rng) {
    heading = rng.sign();
    x = heading > 0 ? -HALF_WIDTH : World.WIDTH + HALF_WIDTH;
    countdown = INTERVAL;
  }

  /** The prize if the shot brings it down, and else 0. */
  int shootDown(Shot shot, Rng rng) {
    if (!flying()
        || Math.abs(shot.x - x) > HALF_WIDTH
        || Math.abs(shot.y - Playfield.SAUCER_Y) > 24) {
      return 0;
    }
    heading = 0;
    return rng.pick(PRIZES);
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("x", x)
        .put("heading", heading)
        .put("countdown", countdown)
        .build();
  }

  void restore(Snapshot saved) {
    x = saved.position("x");
    heading = saved.whole("heading", -1, 1);
    countdown = saved.whole("countdown");
  }
}
