package tricade.content;

import java.util.List;
import java.util.Map;

/**
 * Where a level stands in its file.
 *
 * @param heading the line for whatever concerns the whole level
 * @param items for each kind of item, such as the rows of a grid, the line of each in order
 */
public record Lines(int heading, Map<String, List<Integer>> items) {
  public static final Lines UNKNOWN = new Lines(1, Map.of());

  /** The line of one item, counted from 0; or the heading's, if that is not known. */
  public int of(String kind, int index) {
    List<Integer> lines = items.getOrDefault(kind, List.of());
    return index < lines.size() ? lines.get(index) : heading;
  }
}
