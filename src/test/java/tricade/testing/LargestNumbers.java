package tricade.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import tricade.core.Snapshot;
import tricade.core.Value;

/** Snapshots in which one number has been made as large as it can be. */
public final class LargestNumbers {
  /** A snapshot with one number replaced. */
  public record Edit(String path, Snapshot snapshot) {}

  private LargestNumbers() {}

  /** One for each number, and for each number of a list's first item. */
  public static List<Edit> edits(Snapshot snapshot, Set<String> leftOut) {
    List<Edit> edits = new ArrayList<>();
    snapshot
        .values()
        .forEach(
            (key, value) -> {
              if (value instanceof Snapshot part) {
                for (Edit inner : edits(part, leftOut)) {
                  edits.add(
                      new Edit(
                          key + "/" + inner.path(), withValue(snapshot, key, inner.snapshot())));
                }
              } else if (value instanceof Value.Items items
                  && !leftOut.contains(key)
                  && !items.values().isEmpty()
                  && items.values().get(0) instanceof Snapshot first) {
                for (Edit inner : edits(first, leftOut)) {
                  List<Value> changed = new ArrayList<>(items.values());
                  changed.set(0, inner.snapshot());
                  edits.add(
                      new Edit(
                          key + "/" + inner.path(),
                          withValue(snapshot, key, new Value.Items(changed))));
                }
              } else if ((value instanceof Value.Whole || value instanceof Value.Decimal)
                  && !leftOut.contains(key)) {
                edits.add(
                    new Edit(key, withValue(snapshot, key, new Value.Whole(Integer.MAX_VALUE))));
              }
            });
    return edits;
  }

  public static Snapshot withValue(Snapshot snapshot, String key, Value value) {
    return new Snapshot.Builder(snapshot).put(key, value).build();
  }
}
