package tricade.invaders;

import java.util.function.Consumer;
import tricade.core.Event;
import tricade.core.Snapshot;

/** Four notes that quicken as the formation thins. */
final class Heartbeat {
  /** So many ticks apart with so many invaders, and in proportion between. */
  private static final int[] INVADERS = {1, 5, 22, 50};

  private static final int[] TICKS = {5, 12, 28, 52};

  private int sinceBeat;
  private int note;

  static int interval(int invaders) {
    int step = 1;
    while (step < INVADERS.length - 1 && invaders > INVADERS[step]) {
      step++;
    }
    int part = Math.min(invaders, INVADERS[step]) - INVADERS[step - 1];
    return TICKS[step - 1]
        + part * (TICKS[step] - TICKS[step - 1]) / (INVADERS[step] - INVADERS[step - 1]);
  }

  void tick(Formation formation, Consumer<Event> events) {
    if (++sinceBeat >= interval(formation.living.size())) {
      events.accept(InvadersEvent.HEARTBEAT.at(formation.x, formation.y, note));
      sinceBeat = 0;
      note = (note + 1) % 4;
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder().put("since_beat", sinceBeat).put("note", note).build();
  }

  void restore(Snapshot saved) {
    sinceBeat = saved.counter("since_beat");
    note = saved.whole("note", 0, 3);
  }
}
