package tricade.play.achievement;

import java.util.List;
import java.util.function.Predicate;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.core.World;

/** The moments that an achievement or a statistic looks out for. */
public interface Cue {
  Cue NEVER = moment -> false;

  boolean matches(Moment moment);

  /** In the game's own levels only, since a level made for the purpose would hand out anything. */
  static Cue on(Event.Kind... kinds) {
    return inAnyLevel(kinds).inOwnLevels();
  }

  static Cue inAnyLevel(Event.Kind... kinds) {
    List<Event.Kind> wanted = List.of(kinds);
    return moment -> wanted.contains(moment.event().kind());
  }

  default Cue and(Cue other) {
    return moment -> matches(moment) && other.matches(moment);
  }

  default Cue or(Cue other) {
    return moment -> matches(moment) || other.matches(moment);
  }

  /** A race is not, since it plays whatever somebody's file holds. */
  default Cue inOwnLevels() {
    return and(
        moment -> !moment.setup().playsPack(moment.run().game()) && moment.run().rival().isEmpty());
  }

  default Cue in(String... modes) {
    List<String> wanted = List.of(modes);
    return and(moment -> wanted.contains(moment.setup().mode()));
  }

  default Cue outsidePractice() {
    return and(moment -> !moment.setup().practice());
  }

  default Cue about(Enum<?> subject) {
    String id = Ids.of(subject);
    return and(moment -> moment.event().subject().equals(id));
  }

  /** Only in a world of that kind, and if that holds of it. */
  default <W extends World> Cue where(Class<W> kind, Predicate<W> holds) {
    return and(moment -> kind.isInstance(moment.run().world()) && holds.test(moment.world(kind)));
  }

  /** For an event that clears a level. */
  default Cue withMedal(Medal medal) {
    return and(moment -> moment.result().medal() == medal);
  }
}
