package tricade.play.achievement;

import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * How far a player has come with one achievement. Adding the same twice changes nothing, so neither
 * a rewind nor a second running copy can inflate it.
 *
 * @param best the most that was reached in any one run
 * @param found the different things that were collected over all runs
 */
public record Headway(int best, List<String> found) {
  public static final Headway NONE = new Headway(0, List.of());

  public Headway {
    found = List.copyOf(new TreeSet<>(found));
  }

  public static Headway of(int best) {
    return best <= 0 ? NONE : new Headway(best, List.of());
  }

  public static Headway of(boolean done) {
    return of(done ? 1 : 0);
  }

  public static Headway ofFound(Stream<?> things) {
    return new Headway(0, things.map(String::valueOf).toList());
  }

  public int value() {
    return Math.max(best, found.size());
  }

  Headway with(Headway other) {
    return new Headway(
        Math.max(best, other.best), Stream.concat(found.stream(), other.found.stream()).toList());
  }
}
