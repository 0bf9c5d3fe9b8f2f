package tricade.blaster;

import java.util.Map;
import java.util.TreeMap;
import tricade.core.Snapshot;

/** The formations on the field, and the chain that grows with each one that is shot down whole. */
final class Chain {
  static final int LEAST_MEMBERS = 3;
  private static final int POINTS_A_LINK = 50;
  private static final int LONGEST_PAID = 20;

  int length;

  /** How many are left of each formation that has lost none by escape. */
  private final Map<Integer, Integer> remaining = new TreeMap<>();

  private int nextId;

  /** Returns the new formation's id. */
  int open(int members) {
    remaining.put(nextId, members);
    return nextId++;
  }

  /** Returns the bonus if that was the last of its formation, and else 0. */
  int killed(Enemy enemy) {
    Integer left = remaining.computeIfPresent(enemy.formation, (id, count) -> count - 1);
    if (left == null || left > 0) {
      return 0;
    }
    remaining.remove(enemy.formation);
    length++;
    return POINTS_A_LINK * Math.min(length, LONGEST_PAID);
  }

  void escaped(Enemy enemy) {
    if (remaining.remove(enemy.formation) != null) {
      length /= 2;
    }
  }

  /** One that no ship could have reached is not missed. */
  void excuse(Enemy enemy) {
    remaining.computeIfPresent(enemy.formation, (id, count) -> count > 1 ? count - 1 : null);
  }

  void forgetFormations() {
    remaining.clear();
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .put("length", length)
        .put("next_id", nextId)
        .putAll(
            "remaining",
            remaining.entrySet(),
            entry ->
                Snapshot.builder().put("id", entry.getKey()).put("count", entry.getValue()).build())
        .build();
  }

  void restore(Snapshot saved) {
    length = saved.counter("length");
    nextId = saved.counter("next_id");
    remaining.clear();
    saved
        .list("remaining", entry -> entry)
        .forEach(entry -> remaining.put(entry.count("id"), entry.count("count")));
  }
}
