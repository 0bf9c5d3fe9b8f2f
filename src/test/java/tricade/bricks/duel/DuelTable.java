package tricade.bricks.duel;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import tricade.bricks.level.text.LevelType;
import tricade.core.Difficulty;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.play.Setup;
import tricade.testing.TestGames;

/** Prints how matches of Duel between bots go: the table in docs/performance.md. */
final class DuelTable {
  private DuelTable() {}

  /** Takes the first seed and the number of seeds. */
  public static void main(String[] arguments) {
    int first = Integer.parseInt(arguments[0]);
    int seeds = Integer.parseInt(arguments[1]);
    for (Skill left : Skill.ALL) {
      for (Skill right : Skill.ALL.subList(0, Skill.ALL.indexOf(left) + 1)) {
        List<DuelTrial> matches = matches(first, seeds, left, right);
        int[] ticks = matches.stream().mapToInt(DuelTrial::ticks).sorted().toArray();
        System.out.printf(
            Locale.ROOT,
            "%s against %s: the left wins %.1f%%; median %s, and %s to %s for nine in ten%n",
            left,
            right,
            100.0
                * matches.stream().filter(match -> match.leftBouts() > match.rightBouts()).count()
                / seeds,
            Ticks.clock(ticks[seeds / 2]),
            Ticks.clock(ticks[seeds / 20]),
            Ticks.clock(ticks[seeds - 1 - seeds / 20]));
      }
    }
  }

  static List<DuelTrial> matches(int first, int seeds, Skill left, Skill right) {
    return IntStream.range(first, first + seeds)
        .parallel()
        .mapToObj(
            seed ->
                DuelTrial.play(
                    LevelType.levelsOf(
                        Setup.of(seed, "duel", Difficulty.NORMAL)
                            .content(TestGames.named("bricks"))),
                    seed,
                    left,
                    right))
        .toList();
  }
}
