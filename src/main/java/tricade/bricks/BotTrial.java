package tricade.bricks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.level.Level;
import tricade.level.Spot;

/**
 * How the bot fared on one level, with lives without limit.
 *
 * @param helped whether it went so long without a hit that help fell
 * @param fellAt the tick at which each brick that had to go went, by its cell
 */
public record BotTrial(
    boolean cleared, int ticks, int ballsLost, boolean helped, Map<Spot, Integer> fellAt) {
  public static final int TIME_LIMIT = Ticks.of(15 * 60);

  /** Plays the level to its end or the time limit, unless the thread is interrupted. */
  public static BotTrial play(Level level, long seed) {
    BricksWorld world = new BricksWorld(List.of(level), 0, seed, Difficulty.NORMAL, null);
    Bot bot = new BricksBot(world, seed);
    Totals totals = world.totals();
    int lives = totals.lives;
    int ballsLost = 0;
    int score = 0;
    List<Block> standing = new ArrayList<>(world.round().wall.blocks());
    standing.removeIf(block -> !block.kind.required());
    Map<Spot, Integer> fellAt = new LinkedHashMap<>();
    while (world.outcome() == Outcome.PLAYING
        && totals.tick < TIME_LIMIT
        && !Thread.currentThread().isInterrupted()) {
      world.tick(List.of(bot.nextControls()), event -> {});
      ballsLost += totals.lives < lives ? 1 : 0;
      totals.lives = lives;
      if (totals.score != score) {
        score = totals.score;
        for (int i = standing.size() - 1; i >= 0; i--) {
          if (!standing.get(i).standing()) {
            fellAt.put(standing.remove(i).home, totals.tick);
          }
        }
      }
    }
    return new BotTrial(
        world.outcome() == Outcome.WON, totals.tick, ballsLost, world.round().seekers.sent, fellAt);
  }
}
