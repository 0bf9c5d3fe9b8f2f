package tricade.bricks;

import java.util.EnumMap;
import java.util.List;
import tricade.core.Ticks;
import tricade.level.Capsule;

/** The capsules that are running, and the time each has left. */
public final class Effects {
  private static final int LONGEST = Ticks.of(60);

  private final EnumMap<Capsule, Integer> ticksLeft = new EnumMap<>(Capsule.class);

  public boolean has(Capsule capsule) {
    return ticksLeft.containsKey(capsule);
  }

  public List<Capsule> running() {
    return List.copyOf(ticksLeft.keySet());
  }

  public int ticksLeft(Capsule capsule) {
    return ticksLeft.getOrDefault(capsule, 0);
  }

  /** Whether the paddle holds the balls that it meets. */
  public boolean grips() {
    return has(Capsule.CATCH) || has(Capsule.STICKY);
  }

  public boolean armed() {
    return has(Capsule.LASER) || has(Capsule.GUN);
  }

  /** Starts it, or adds to its time. */
  void add(Capsule capsule, int ticks) {
    ticksLeft.keySet().removeIf(capsule::replaces);
    ticksLeft.put(capsule, Math.min(ticksLeft(capsule) + ticks, LONGEST));
  }

  /** The factor if the capsule is running, and else 1. */
  double factor(Capsule capsule, double factor) {
    return has(capsule) ? factor : 1;
  }

  void tick() {
    if (!ticksLeft.isEmpty()) {
      ticksLeft.replaceAll((capsule, ticks) -> ticks - 1);
      ticksLeft.values().removeIf(ticks -> ticks <= 0);
    }
  }

  void clear() {
    ticksLeft.clear();
  }
}
