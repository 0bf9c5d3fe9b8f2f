package tricade.invaders.waves;

import java.util.List;

/** The species of Onslaught: the hits that each takes, and its points. */
public enum AlienKind {
  CRAWLER(1, 10, "Slow to dive."),
  CRAB(2, 20, "Takes two hits."),
  SQUID(1, 30, "Fires where you are."),
  BEETLE(4, 60, "Its shield stops three shots."),
  HORNET(1, 50, "Dives first and fastest, firing."),
  JELLY(2, 40, "Two hits split it into two divers."),
  /** Half of a jelly. */
  SPAWN(1, 20, ""),
  GAZER(5, 100, "Five hits. Stares, then burns all below it.");

  public static final List<AlienKind> ALL = List.of(values());

  public final int strength;
  public final int points;
  private final String habit;

  AlienKind(int strength, int points, String habit) {
    this.strength = strength;
    this.points = points;

    this.habit = habit;
  }

  public String habit() {
    return habit;
  }

  /** What it counts as in a run, and looks like. */
  public AlienKind species() {
    return this == SPAWN ? JELLY : this;
  }

  /** In world units a tick. */
  public double diveSpeed() {
    return this == HORNET ? 6.6 : this == CRAWLER ? 4.2 : 5;
  }
}
