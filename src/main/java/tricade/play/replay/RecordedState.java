package tricade.play.replay;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.core.RunFigures;
import tricade.core.Snapshot;
import tricade.core.Value;

/**
 * A snapshot in a replay, against which a replayed world is checked.
 *
 * @param stored as the file holds it, perhaps from an earlier release
 * @param restored the snapshot of the world that was restored from it, which has today's keys
 */
record RecordedState(Snapshot stored, Snapshot restored) {
  /** Lets a formula be rearranged, and is far below anything that decides play. */
  private static final double TOLERANCE = 1e-6;

  /**
   * Whether the replayed world is in this state. A key that the file lacks is not compared: it is
   * newer than the replay, so the restored world has only a default for it.
   */
  boolean matches(Snapshot replayed) {
    return alike(replayed, restored, stored);
  }

  /** Where the file has a value of another shape, it cannot say which keys are new: all count. */
  private static boolean alike(
      @Nullable Value replayed, @Nullable Value restored, @Nullable Value stored) {
    if (replayed instanceof Snapshot one && restored instanceof Snapshot other) {
      return stored instanceof Snapshot known
          ? known.values().keySet().stream().allMatch(key -> alikeAt(key, one, other, known))
          : Stream.concat(one.values().keySet().stream(), other.values().keySet().stream())
              .allMatch(key -> alikeAt(key, one, other, Snapshot.EMPTY));
    } else if (replayed instanceof Value.Items one && restored instanceof Value.Items other) {
      return alikeItems(
          one.values(),
          other.values(),
          stored instanceof Value.Items known ? known.values() : List.of());
    } else if (replayed instanceof Value.Decimal one && restored instanceof Value.Decimal other) {
      return one.equals(other) || Math.abs(one.value() - other.value()) <= TOLERANCE;
    }
    return replayed == null ? restored == null : replayed.equals(restored);
  }

  private static boolean alikeAt(
      String key, Snapshot replayed, Snapshot restored, Snapshot stored) {
    return key.equals(RunFigures.KEY)
        || alike(replayed.values().get(key), restored.values().get(key), stored.values().get(key));
  }

  private static boolean alikeItems(
      List<Value> replayed, List<Value> restored, List<Value> stored) {
    boolean paired = stored.size() == restored.size();
    return replayed.size() == restored.size()
        && IntStream.range(0, restored.size())
            .allMatch(i -> alike(replayed.get(i), restored.get(i), paired ? stored.get(i) : null));
  }
}
