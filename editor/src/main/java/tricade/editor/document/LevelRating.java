package tricade.editor.document;

import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.BotTrial;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.core.Skill;
import tricade.core.Ticks;

/** How hard a level is for a bot, as means over a few runs. */
public record LevelRating(
    double seconds, double ballsLost, boolean neededHelp, List<String> problems) {
  public static final int RUNS = 5;

  public static LevelRating of(Level level, Skill skill) {
    List<BotTrial> trials =
        IntStream.rangeClosed(1, RUNS).mapToObj(seed -> BotTrial.play(level, seed, skill)).toList();
    return new LevelRating(
        trials.stream().mapToInt(BotTrial::ticks).average().orElseThrow() / Ticks.PER_SECOND,
        trials.stream().mapToInt(BotTrial::ballsLost).average().orElseThrow(),
        2 * trials.stream().filter(trial -> trial.clearedByHelp() || !trial.cleared()).count()
            > RUNS,
        LevelCheck.inspect(level, Lines.UNKNOWN).stream().map(Problem::cause).toList());
  }

  /** Lost balls, with each minute of play counting as one more. */
  public double difficulty() {
    return ballsLost + seconds / 60;
  }
}
