package tricade.bricks.bot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tricade.bricks.Block;
import tricade.bricks.BricksWorld;
import tricade.bricks.Round;
import tricade.bricks.Seekers;
import tricade.bricks.Totals;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.core.Difficulty;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Ticks;

/**
 * How a bot fared on one level, with lives without limit.
 *
 * @param helped whether it went so long without a hit that help fell
 * @param clearedByHelp whether its missiles did more than a third of the work
 * @param endgameTicks the time spent with five bricks or fewer
 * @param fellAt the tick at which each brick that had to go went, by its cell
 */
public record BotTrial(
    boolean cleared,
    int ticks,
    int ballsLost,
    boolean helped,
    boolean clearedByHelp,
    int endgameTicks,
    Map<Spot, Integer> fellAt) {
  public static final int TIME_LIMIT = Ticks.of(15 * 60);

  public static BotTrial play(Level level, long seed, Skill skill) {
    return play(level, seed, skill, Difficulty.NORMAL);
  }

  /** Plays the level to its end or the time limit, unless the thread is interrupted. */
  public static BotTrial play(Level level, long seed, Skill skill, Difficulty difficulty) {
    return play(level, seed, skill, difficulty, TIME_LIMIT, false);
  }

  /** Gives up after so many ticks, or as soon as help falls. */
  public static BotTrial playUnaided(Level level, long seed, Skill skill, int mostTicks) {
    return play(level, seed, skill, Difficulty.NORMAL, mostTicks, true);
  }

  private static BotTrial play(
      Level level, long seed, Skill skill, Difficulty difficulty, int mostTicks, boolean unaided) {
    BricksWorld world = new BricksWorld(List.of(level), 0, seed, difficulty, null);
    SkilledBot bot = new SkilledBot(new BricksBot(world, 0, seed), seed);
    Round round = world.round();
    Totals totals = world.totals();
    int lives = totals.lives();
    int ballsLost = 0;
    int endgameTicks = 0;
    int score = 0;
    List<Block> standing = new ArrayList<>(round.wall().blocks());
    standing.removeIf(block -> !block.kind().required());
    int work = level.rules().hasBoss() ? level.rules().bossHits() : standing.size();
    Map<Spot, Integer> fellAt = new LinkedHashMap<>();
    while (world.outcome() == Outcome.PLAYING
        && totals.tick() < mostTicks
        && !(unaided && round.seekers().helpSent())
        && !Thread.currentThread().isInterrupted()) {
      world.tick(List.of(bot.nextControls(skill)), event -> {});
      ballsLost += totals.lives() < lives ? 1 : 0;
      totals.gainLives(lives - totals.lives());
      endgameTicks +=
          round.boss().isEmpty() && round.wall().remaining() <= Seekers.LAST_BRICKS ? 1 : 0;
      if (totals.score() != score) {
        score = totals.score();
        for (int i = standing.size() - 1; i >= 0; i--) {
          if (!standing.get(i).standing()) {
            fellAt.put(standing.remove(i).home(), totals.tick());
          }
        }
      }
    }
    boolean cleared = world.outcome() == Outcome.WON;
    return new BotTrial(
        cleared,
        totals.tick(),
        ballsLost,
        round.seekers().helpSent(),
        cleared && 3 * round.seekers().hitsByHelp() > work,
        endgameTicks,
        fellAt);
  }
}
