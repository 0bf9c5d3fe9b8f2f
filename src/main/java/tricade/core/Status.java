package tricade.core;

import java.util.ArrayList;
import java.util.List;

/**
 * A run in figures.
 *
 * @param details the game's own {@code key=value} pairs, in the order they are printed
 */
public record Status(int tick, int level, int score, int lives, List<String> details) {
  /** As {@code status} prints it. */
  public String line(String game, String state, int players) {
    List<String> pairs =
        new ArrayList<>(
            List.of(
                pair("game", game),
                pair("tick", tick),
                pair("state", state),
                pair("level", level),
                pair("score", score),
                pair("lives", lives)));
    pairs.addAll(details);
    pairs.add(pair("players", players));
    return String.join(" ", pairs);
  }

  /**
   * The pairs that every game has for what is on offer, what has been taken, and a boss's phase
   * from 1.
   */
  public static List<String> growth(int choices, List<? extends Enum<?>> upgrades, int bossPhase) {
    return List.of(
        pair("choices", choices),
        pair("upgrades", upgrades.isEmpty() ? "none" : String.join(",", Ids.all(upgrades))),
        pair("boss_phase", bossPhase));
  }

  public static String pair(String key, double value) {
    return pair(key, Numbers.plain(value));
  }

  public static String pair(String key, String value) {
    return key + "=" + value;
  }

  /** Whether something is on offer. */
  public boolean choosing() {
    return !details.contains(pair("choices", 0));
  }
}
