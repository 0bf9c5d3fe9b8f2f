package tricade.bricks.view;

import java.util.ArrayList;
import java.util.List;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Rng;

/** Draws the levels of a shuffled run. */
final class Shuffle {
  static final String MODE = "shuffle";
  static final int LEVELS = 10;

  private Shuffle() {}

  /**
   * Each level of the packs is as likely as any other; those that no ball can clear are passed
   * over.
   */
  static List<Level> draw(List<Pack<Level>> packs, long seed) {
    List<Parsed<Level>> left = new ArrayList<>();
    packs.forEach(
        pack ->
            pack.parsedLevels().stream()
                .filter(parsed -> parsed.level() != null)
                .forEach(left::add));
    Rng rng = new Rng(seed);
    List<Level> drawn = new ArrayList<>();
    while (drawn.size() < LEVELS && !left.isEmpty()) {
      Parsed<Level> parsed = left.remove(rng.below(left.size()));
      Level level = parsed.levelOrThrow().withName(parsed.title());
      if (level.hasSomethingToBreak() && !LevelCheck.isSealed(level) && !drawn.contains(level)) {
        drawn.add(level);
      }
    }
    return drawn;
  }
}
