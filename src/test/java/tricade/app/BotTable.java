package tricade.app;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.level.text.LevelType;
import tricade.core.Difficulty;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.store.pack.ShippedPacks;
import tricade.testing.TestGames;

/** Prints how the bots of each skill fare in every game: the tables in docs/performance.md. */
final class BotTable {
  /** Other seeds than those that the games were tuned on. */
  private static final int FIRST_SEED = 101;

  private static final int LONGEST_RUN = Ticks.of(30 * 60);

  private BotTable() {}

  /** Takes the number of seeds, and then any of: rounds, or a game's mode. */
  public static void main(String[] arguments) {
    int seeds = Integer.parseInt(arguments[0]);
    for (String what : List.of(arguments).subList(1, arguments.length)) {
      for (Skill skill : Skill.ALL) {
        for (Difficulty difficulty :
            Boolean.getBoolean("normal")
                ? List.of(Difficulty.NORMAL)
                : List.of(
                    Difficulty.NORMAL, skill == Skill.EXPERT ? Difficulty.HARD : Difficulty.EASY)) {
          System.out.println(
              what
                  + " "
                  + skill
                  + " "
                  + difficulty
                  + ": "
                  + (what.equals("rounds")
                      ? rounds(skill, difficulty, seeds)
                      : runs(what, skill, difficulty, seeds)));
        }
      }
    }
  }

  private static String rounds(Skill skill, Difficulty difficulty, int seeds) {
    List<BotTrial> trials =
        ShippedPacks.campaign(LevelType.LEVELS).levels().subList(0, 32).parallelStream()
            .flatMap(
                level ->
                    IntStream.range(0, seeds)
                        .mapToObj(
                            seed -> BotTrial.play(level, FIRST_SEED + seed, skill, difficulty)))
            .toList();
    return "median "
        + median(trials.stream().mapToInt(BotTrial::ticks)) / Ticks.PER_SECOND
        + " s; last five "
        + Numbers.plain(
            trials.stream()
                    .mapToInt(BotTrial::endgameTicks)
                    .filter(ticks -> ticks > 0)
                    .average()
                    .orElseThrow()
                / Ticks.PER_SECOND)
        + " s; lives "
        + IntStream.range(0, 4)
            .mapToObj(
                quarter ->
                    Numbers.plain(
                        trials.subList(8 * seeds * quarter, 8 * seeds * (quarter + 1)).stream()
                            .mapToInt(BotTrial::ballsLost)
                            .average()
                            .orElseThrow()))
            .toList();
  }

  private record Run(boolean won, Status end, double enemies) {}

  private static String runs(String mode, Skill skill, Difficulty difficulty, int seeds) {
    Game game =
        TestGames.ALL.stream()
            .filter(each -> each.modes().contains(mode))
            .findFirst()
            .orElseThrow();
    List<Run> runs =
        IntStream.range(0, seeds)
            .parallel()
            .mapToObj(seed -> play(game, Setup.of(FIRST_SEED + seed, mode, difficulty), skill))
            .toList();
    return "won "
        + runs.stream().filter(Run::won).count()
        + "; median "
        + Ticks.clock(median(runs.stream().mapToInt(run -> run.end().tick())))
        + ", score "
        + median(runs.stream().mapToInt(run -> run.end().score()))
        + "; enemies "
        + Numbers.plain(runs.stream().mapToDouble(Run::enemies).average().orElseThrow())
        + "; levels reached "
        + runs.stream().map(run -> run.end().level()).sorted().toList();
  }

  private static Run play(Game game, Setup setup, Skill skill) {
    Game.Play play = game.start(setup);
    SkilledBot bot = new SkilledBot(play.bot(), setup.seed());
    IntSummaryStatistics enemies = new IntSummaryStatistics();
    for (int tick = 0; tick < LONGEST_RUN && play.world().outcome() == Outcome.PLAYING; tick++) {
      play.world().tick(List.of(bot.nextControls(skill)), event -> {});
      if (tick % 30 == 0) {
        play.world().status().details().stream()
            .filter(pair -> pair.startsWith("enemies="))
            .forEach(pair -> enemies.accept(Integer.parseInt(pair.substring(8))));
      }
    }
    return new Run(
        play.world().outcome() == Outcome.WON, play.world().status(), enemies.getAverage());
  }

  private static int median(IntStream values) {
    int[] sorted = values.sorted().toArray();
    return sorted[sorted.length / 2];
  }
}
