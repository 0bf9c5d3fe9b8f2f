package tricade.content.flight;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tricade.core.Ids;
import tricade.core.Numbers;

/** A file of named paths; docs/assets.md gives the format. */
public final class FlightPaths {
  private final Map<String, FlightPath> byName = new LinkedHashMap<>();

  public FlightPaths(String resource) {
    for (WaveLine line : WaveLine.readAll(resource)) {
      List<String> words = line.words();
      if (words.size() < 3 || byName.containsKey(words.get(0))) {
        throw line.error("a path has a name of its own and at least two points");
      }
      byName.put(
          words.get(0), new FlightPath(words.stream().skip(1).map(FlightPaths::point).toList()));
    }
  }

  public FlightPath get(String name) {
    FlightPath path = byName.get(name);
    if (path == null) {
      throw Ids.unknown(name, "path", names());
    }
    return path;
  }

  public List<String> names() {
    return List.copyOf(byName.keySet());
  }

  private static FlightPath.Point point(String text) {
    double[] numbers =
        Arrays.stream((text + ",0").split(",", -1))
            .mapToDouble(number -> Numbers.parse(number, "a coordinate"))
            .toArray();
    return new FlightPath.Point(numbers[0], numbers[1], numbers[2]);
  }
}
