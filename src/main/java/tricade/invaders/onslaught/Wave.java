package tricade.invaders.onslaught;

import java.util.List;

/**
 * One wave. Its sets of groups come one after another; a boss's wave has none.
 *
 * @param diveTicks the usual ticks between dives
 */
public record Wave(String name, Angle angle, int diveTicks, List<List<Group>> sets) {
  /** Where the camera stands. The rules are the same from every angle. */
  public enum Angle {
    ABOVE,
    CHASE,
    OBLIQUE,
    OVERHEAD,
    TRENCH
  }

  public boolean hasBoss() {
    return sets.isEmpty();
  }
}
