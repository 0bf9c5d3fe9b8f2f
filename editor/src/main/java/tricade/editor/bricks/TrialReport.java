package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Level;
import tricade.content.Spot;
import tricade.core.Ticks;
import tricade.editor.shell.document.Phrases;
import tricade.language.Message;

/**
 * The summary of several bot trials of one level.
 *
 * @param heat for each brick, how late it is destroyed: from 0 at the start to 1 for last or never
 */
public record TrialReport(
    int runs,
    int cleared,
    int clearedByHelp,
    int medianTicks,
    double ballsLost,
    Map<Spot, Double> heat) {
  public static final int RUNS = 20;

  public static TrialReport of(Level level, List<BotTrial> trials) {
    int[] times = trials.stream().mapToInt(BotTrial::ticks).sorted().toArray();
    Map<Spot, Double> heat = new LinkedHashMap<>();
    for (Spot spot : level.layout().bricks(Brick::required)) {
      heat.put(
          spot,
          trials.stream()
              .mapToDouble(
                  trial ->
                      (double) trial.fellAt().getOrDefault(spot, trial.ticks()) / trial.ticks())
              .average()
              .orElseThrow());
    }
    return new TrialReport(
        trials.size(),
        (int) trials.stream().filter(BotTrial::cleared).count(),
        (int) trials.stream().filter(BotTrial::clearedByHelp).count(),
        (times[times.length / 2] + times[(times.length - 1) / 2]) / 2,
        trials.stream().mapToInt(BotTrial::ballsLost).average().orElseThrow(),
        heat);
  }

  public Message summary() {
    return Phrases.joined(
        " ",
        msg(
            "%1$d%% cleared, median %2$s, %3$.1f balls lost a run.",
            100 * cleared / runs,
            Ticks.clock(Ticks.of(Ticks.wholeSeconds(medianTicks))),
            ballsLost),
        clearedByHelp == 0
            ? Phrases.NOTHING
            : msgn(
                "In %2$d of %1$d run it stalled, and the missiles that the game then drops did over a third of the work.",
                "In %2$d of %1$d runs it stalled, and the missiles that the game then drops did over a third of the work.",
                runs,
                clearedByHelp));
  }
}
