package tricade.play.achievement;

import java.util.List;
import tricade.core.Event;
import tricade.core.LevelResult;
import tricade.core.World;
import tricade.play.Setup;
import tricade.play.run.Session;

/**
 * One event of a run, with the run as it stands after that tick.
 *
 * @param ofTick all the events of the tick, this one among them
 */
public record Moment(Session run, Event event, List<Event> ofTick) {
  public Setup setup() {
    return run.setup();
  }

  /** The level in play, from 1. */
  public int level() {
    return run.world().status().level();
  }

  /** For a moment whose cue has made sure of the kind of world. */
  public <W extends World> W world(Class<W> kind) {
    return kind.cast(run.world());
  }

  /** For an event that clears a level. */
  public LevelResult result() {
    return run.world().lastResult().orElseThrow();
  }

  /** How many events of that kind the tick has. */
  public int alongWith(Event.Kind kind) {
    return (int) ofTick.stream().filter(other -> other.kind().equals(kind)).count();
  }
}
