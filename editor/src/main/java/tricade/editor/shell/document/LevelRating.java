package tricade.editor.shell.document;

import java.util.List;
import java.util.stream.IntStream;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.language.Message;
import tricade.play.GameLevels;

/** How hard a level is for a bot, as means over a few runs. */
public record LevelRating(
    double seconds, double livesLost, boolean neededHelp, List<Message> problems) {
  public static final int RUNS = 5;

  public static <T> LevelRating of(GameLevels<T> kind, T level, Skill skill) {
    List<GameLevels.Trial> trials =
        IntStream.rangeClosed(1, RUNS).mapToObj(seed -> kind.trial(level, seed, skill)).toList();
    return new LevelRating(
        trials.stream().mapToInt(GameLevels.Trial::ticks).average().orElseThrow()
            / Ticks.PER_SECOND,
        trials.stream().mapToInt(GameLevels.Trial::lost).average().orElseThrow(),
        2 * trials.stream().filter(trial -> trial.clearedByHelp() || !trial.cleared()).count()
            > RUNS,
        kind.type().inspect(level, Lines.UNKNOWN).stream().map(Problem::message).toList());
  }

  /** Lost lives, with each minute of play counting as one more. */
  public double difficulty() {
    return livesLost + seconds / 60;
  }
}
