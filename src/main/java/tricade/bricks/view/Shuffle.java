package tricade.bricks.view;

import java.util.ArrayList;
import java.util.List;
import tricade.bricks.Tally;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Rng;
import tricade.core.Skill;
import tricade.core.Ticks;

/** Draws the levels of a shuffled run. */
final class Shuffle {
  static final String MODE = "shuffle";
  static final int LEVELS = 10;

  /** The bot always plays this seed, so that a level is fit in every run or in none. */
  private static final long TRIAL_SEED = 1;

  private static final int SHORTEST = Ticks.of(15);
  private static final int LONGEST = Ticks.of(180);
  private static final int MOST_BALLS_LOST = 3;

  /** About eight times what a draw needs. A library of unfit levels must not hold up the start. */
  private static final int MOST_JUDGED = 400;

  private Shuffle() {}

  /**
   * Each fit level of the packs is as likely as any other. Should too few be found, the fit ones of
   * the first pack, which is the campaign, make up the number.
   */
  static List<Level> draw(List<Pack<Level>> packs, long seed) {
    Rng rng = new Rng(seed);
    List<Level> drawn = new ArrayList<>();
    fill(drawn, packs, rng);
    fill(drawn, packs.subList(0, 1), rng);
    return drawn;
  }

  private static void fill(List<Level> drawn, List<Pack<Level>> packs, Rng rng) {
    List<Parsed<Level>> left = new ArrayList<>();
    packs.forEach(
        pack ->
            pack.parsedLevels().stream()
                .filter(parsed -> parsed.level() != null)
                .forEach(left::add));
    for (int judged = 0;
        judged < MOST_JUDGED && drawn.size() < LEVELS && !left.isEmpty();
        judged++) {
      Parsed<Level> parsed = left.remove(rng.below(left.size()));
      Level level = parsed.levelOrThrow().withName(parsed.title());
      if (drawn.stream().noneMatch(other -> isAlike(other, level)) && isFit(level)) {
        drawn.add(level);
      }
    }
  }

  /**
   * Whether a level is good to play: the average bot clears it without help, and comes near its
   * par. The expert would be no judge, since it threads gaps that hardly anyone else finds.
   */
  static boolean isFit(Level level) {
    if (!level.hasSomethingToBreak() || level.rules().arena() || isMostlyUnseen(level)) {
      return false;
    }
    int nearPar = Math.min(Tally.par(level) * 3 / 2, LONGEST);
    BotTrial trial = BotTrial.playUnaided(level, TRIAL_SEED, Skill.AVERAGE, nearPar);
    return trial.cleared()
        && trial.ticks() >= SHORTEST
        && trial.ballsLost() <= MOST_BALLS_LOST
        && !LevelCheck.isSealed(level);
  }

  /** Many levels are in several sets, often with a brick or a capsule changed. */
  private static boolean isAlike(Level one, Level other) {
    return one.layout().bricks(brick -> true).equals(other.layout().bricks(brick -> true))
        || (one.name().equals(other.name()) && one.author().equals(other.author()));
  }

  private static boolean isMostlyUnseen(Level level) {
    return 2 * level.layout().bricks(brick -> brick.has(Brick.Trait.HIDDEN)).size()
        > level.layout().bricks(Brick::required).size();
  }
}
