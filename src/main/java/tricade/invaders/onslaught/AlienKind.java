package tricade.invaders.onslaught;

import java.util.List;

/**
 * The species of Onslaught: the hits each takes, its points, and the weapon that a run of it wins.
 */
public enum AlienKind {
  CRAWLER(1, 10, Weapon.RAPID, "Slow to dive."),
  CRAB(2, 20, Weapon.LANCE, "Takes two hits."),
  SQUID(1, 30, Weapon.FORK, "Fires where you are."),
  BEETLE(4, 60, Weapon.LANCE, "Its shield stops three shots."),
  HORNET(1, 50, Weapon.BURST, "Dives first and fastest, firing."),
  JELLY(2, 40, Weapon.FORK, "Two hits split it into two divers."),
  /** Half of a jelly. */
  SPAWN(1, 20, Weapon.FORK, ""),
  GAZER(5, 100, Weapon.BURST, "Five hits. Stares, then burns all below it.");

  public static final List<AlienKind> ALL = List.of(values());

  final int strength;
  final int points;
  private final Weapon prize;
  private final String habit;

  AlienKind(int strength, int points, Weapon prize, String habit) {
    this.strength = strength;
    this.points = points;
    this.prize = prize;
    this.habit = habit;
  }

  public Weapon prize() {
    return prize;
  }

  public String habit() {
    return habit;
  }

  /** What it counts as in a run, and looks like. */
  public AlienKind species() {
    return this == SPAWN ? JELLY : this;
  }

  /** In world units a tick. */
  double diveSpeed() {
    return this == HORNET ? 6.6 : this == CRAWLER ? 4.2 : 5;
  }
}
