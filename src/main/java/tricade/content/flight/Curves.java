package tricade.content.flight;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The curves of some paths. A curve is far larger than its path, so each is made when it is first
 * flown.
 */
public final class Curves {
  private final Function<String, FlightPath> paths;
  private final Map<String, Curve> made = new HashMap<>();

  /** The function throws a {@link BadInput} for a name that it does not know. */
  public Curves(Function<String, FlightPath> paths) {
    this.paths = paths;
  }

  public Curve of(String path) {
    return made.computeIfAbsent(path, name -> new Curve(paths.apply(name)));
  }
}
