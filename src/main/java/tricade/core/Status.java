package tricade.core;

import java.util.List;

/**
 * A run in figures.
 *
 * @param details the game's own {@code key=value} pairs, in the order they are printed
 */
public record Status(int tick, int level, int score, int lives, List<String> details) {
  public static String pair(String key, double value) {
    return pair(key, Numbers.plain(value));
  }

  public static String pair(String key, String value) {
    return key + "=" + value;
  }
}
