package tricade.invaders.onslaught;

import java.util.List;
import java.util.function.Consumer;
import tricade.core.Controls;
import tricade.core.Event;

/** Runs a world for an editor, with no ship in it. */
public record WorldRehearsal(OnslaughtWorld world) {
  public void tick(Consumer<Event> events) {
    world.field.fighters.forEach(Fighter::keepAway);
    if (!over()) {
      world.tick(List.of(Controls.NONE), events);
    }
  }

  /** Has the boss fight in that phase, from 0. */
  public void holdPhase(int phase) {
    world.field.boss().ifPresent(boss -> boss.skipTo(phase));
  }

  public void skipLeadIn() {
    world.assault.skipLeadIn();
  }

  public boolean over() {
    return world.flying();
  }
}
