package tricade.bricks.duel;

import java.util.List;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.Level;
import tricade.core.Difficulty;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.SkilledBot;

/** A match between two bots that nobody watches. */
public record DuelTrial(boolean finished, int ticks, int leftBouts, int rightBouts) {
  public static DuelTrial play(List<Level> arenas, long seed, Skill left, Skill right) {
    DuelWorld world = new DuelWorld(arenas, 0, right, seed, Difficulty.NORMAL);
    SkilledBot bot = new SkilledBot(new DuelBot(world, 0), seed);
    int ticks = 0;
    for (;
        ticks < BotTrial.TIME_LIMIT
            && world.outcome() == Outcome.PLAYING
            && !Thread.currentThread().isInterrupted();
        ticks++) {
      world.tick(List.of(bot.nextControls(left)), event -> {});
    }
    return new DuelTrial(
        world.outcome() != Outcome.PLAYING, ticks, world.boutsWon(0), world.boutsWon(1));
  }
}
