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
public record Trial(
    boolean cleared, int ticks, int ballsLost, boolean helped, Map<Spot, Integer> fellAt) {
  public static final int TIME_LIMIT = Ticks.of(15 * 60);

  /** Plays the level to its end or the time limit, unless the thread is interrupted. */
  public static Trial play(Level level, long seed) {
    BricksWorld world = new BricksWorld(List.of(level), 0, seed, Difficulty.NORMAL, null);
    Bot bot = new BricksBot(world, seed);
    Tally tally = world.tally();
    int lives = tally.lives;
    int ballsLost = 0;
    int score = 0;
    List<Block> standing = new ArrayList<>(world.round().wall.blocks());
    standing.removeIf(block -> !block.kind.required());
    Map<Spot, Integer> fellAt = new LinkedHashMap<>();
    while (world.outcome() == Outcome.PLAYING
        && tally.tick < TIME_LIMIT
        && !Thread.currentThread().isInterrupted()) {
      world.tick(bot.nextControls(), event -> {});
      ballsLost += tally.lives < lives ? 1 : 0;
      tally.lives = lives;
      if (tally.score != score) {
        score = tally.score;
        for (int i = standing.size() - 1; i >= 0; i--) {
          if (!standing.get(i).standing()) {
            fellAt.put(standing.remove(i).home, tally.tick);
          }
        }
      }
    }
    return new Trial(
        world.outcome() == Outcome.WON, tally.tick, ballsLost, world.round().rescue.sent, fellAt);
  }
}
