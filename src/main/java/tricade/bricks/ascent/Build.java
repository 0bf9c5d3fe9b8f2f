package tricade.bricks.ascent;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import tricade.bricks.Point;
import tricade.bricks.level.Modifiers;
import tricade.core.Snapshot;

/** The upgrades that have been taken, in their order, and how near each is to acting again. */
public final class Build {
  private final Map<Perk, Integer> counts = new LinkedHashMap<>();

  private boolean hastened;

  public List<Perk> perks() {
    return List.copyOf(counts.keySet());
  }

  /** From 0 to 1; none for one that does not count. */
  public OptionalDouble charge(Perk perk) {
    return perk.spec.interval > 1
        ? OptionalDouble.of((double) counts.getOrDefault(perk, 0) / perk.spec.interval)
        : OptionalDouble.empty();
  }

  public boolean has(Perk perk) {
    return counts.containsKey(perk);
  }

  void add(Perk perk) {
    counts.putIfAbsent(perk, 0);
    hastened |= perk.spec.hastensOthers;
  }

  void modify(Modifiers modifiers) {
    counts.keySet().forEach(perk -> perk.spec.lasting.accept(modifiers));
  }

  void react(Cause cause, Point place, Powers powers) {
    for (Map.Entry<Perk, Integer> entry : counts.entrySet()) {
      PerkSpec spec = entry.getKey().spec;
      if (spec.cause == cause) {
        int count = entry.getValue() + (spec.interval > 1 && hastened ? 2 : 1);
        entry.setValue(count % spec.interval);
        if (count >= spec.interval) {
          if (cause != Cause.TICK || spec.interval > 1) {
            powers.announce(entry.getKey(), place);
          }
          spec.action.accept(powers, place);
        }
      }
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll(
            "perks",
            counts.entrySet(),
            entry ->
                Snapshot.builder()
                    .put("perk", entry.getKey())
                    .put("count", entry.getValue())
                    .build())
        .build();
  }

  void restore(Snapshot saved) {
    for (Snapshot entry : saved.list("perks", each -> each)) {
      Perk perk = entry.choice("perk", Perk.class);
      add(perk);
      counts.put(perk, entry.tuned("count", 0, perk.spec.interval - 1));
    }
  }
}
