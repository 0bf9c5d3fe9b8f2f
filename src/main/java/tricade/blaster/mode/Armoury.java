package tricade.blaster.mode;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * How the weapons grow.
 *
 * @param levels for each weapon but the cannon, what it fires at each level
 * @param leastLevels for each rank of stage, the level below which no ship begins it
 * @param homing how hard a seeker turns
 */
public record Armoury(Map<Weapon, List<Level>> levels, List<Integer> leastLevels, double homing) {
  /** So many shots at once, with so many ticks between. */
  public record Level(int shots, int reload) {}

  public static final Armoury CANNON =
      new Armoury(Map.of(Weapon.CANNON, levels(1, 12)), List.of(1, 1, 1, 1, 1), 0);

  public static final Armoury SIX_LEVELS =
      new Armoury(
          Map.of(
              Weapon.SPREAD, levels(3, 9, 4, 9, 5, 9, 7, 10, 9, 10, 11, 10),
              Weapon.LANCE, levels(1, 9, 2, 16, 2, 13, 3, 17, 3, 15, 4, 17),
              Weapon.SEEKER, levels(2, 10, 3, 11, 4, 11, 5, 11, 6, 11, 7, 11)),
          List.of(1, 2, 3, 4, 4),
          0.06);

  public static final Armoury OF_RELEASE_TWO =
      new Armoury(
          Map.of(
              Weapon.SPREAD, levels(2, 9, 3, 9, 5, 10, 7, 10),
              Weapon.LANCE, levels(1, 9, 2, 13, 2, 10, 3, 12),
              Weapon.SEEKER, levels(2, 12, 3, 12, 4, 12, 5, 12)),
          List.of(1, 2, 3, 3, 3),
          0.17);

  public int topLevel() {
    return levels.values().iterator().next().size();
  }

  public Level level(Weapon weapon, int level) {
    return Objects.requireNonNull(levels.get(weapon)).get(level - 1);
  }

  private static List<Level> levels(int... shotsAndReloads) {
    return IntStream.range(0, shotsAndReloads.length / 2)
        .mapToObj(level -> new Level(shotsAndReloads[2 * level], shotsAndReloads[2 * level + 1]))
        .toList();
  }
}
