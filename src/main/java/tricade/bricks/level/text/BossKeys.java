package tricade.bricks.level.text;

import static tricade.language.Messages.msg;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tricade.bricks.level.BossSetup;
import tricade.content.Problem;
import tricade.content.SourceLine;
import tricade.core.BadInput;
import tricade.core.Bounds;
import tricade.core.Numbers;

/**
 * The header lines of a {@link BossSetup}. Releases 1 and 2 kept these keys as unknown ones,
 * whatever their values, so no fault in them is an error.
 */
final class BossKeys {
  static final String ACROSS = "boss_x";
  static final String DOWN = "boss_y";
  static final String HITS = "boss_hits";

  private final Map<String, Integer> values = new HashMap<>();
  private final List<Problem> problems;

  BossKeys(List<Problem> problems) {
    this.problems = problems;
  }

  static boolean has(String key) {
    return List.of(ACROSS, DOWN, HITS).contains(key);
  }

  /** Says whether the line was understood. One that was not is to be kept as an unknown key. */
  boolean add(int line, SourceLine.Pair pair) {
    if (pair.value().isEmpty()) {
      return false;
    }
    Bounds bounds =
        switch (pair.key()) {
          case ACROSS -> BossSetup.ACROSS;
          case DOWN -> BossSetup.DOWN;
          default -> BossSetup.HITS;
        };
    try {
      int value =
          Numbers.parseWhole(pair.value(), pair.key(), (int) bounds.min(), (int) bounds.max());
      Integer earlier = values.putIfAbsent(pair.key(), value);
      if (earlier != null && earlier != value) {
        problems.add(Problem.warning(line, msg("ignored a second value for %s", pair.key())));
      }
      return true;
    } catch (BadInput e) {
      // Translators: %s is a whole error about a line that is then passed over.
      problems.add(Problem.warning(line, msg("ignored: %s", e.message())));
      return false;
    }
  }

  BossSetup setup() {
    return new BossSetup(
        values.getOrDefault(ACROSS, 0), values.getOrDefault(DOWN, 0), values.getOrDefault(HITS, 0));
  }

  /** Whether that setup is written with that key, which then replaces a line not understood. */
  static boolean isWritten(String key, BossSetup setup) {
    return switch (key) {
      case ACROSS -> setup.across() != 0;
      case DOWN -> setup.down() != 0;
      case HITS -> setup.hits() != 0;
      default -> false;
    };
  }
}
