package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tricade.content.Pack;
import tricade.core.Difficulty;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.frame.LevelView;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.play.run.ShooterTrial;

/** A bot's runs of a stage or a world, with ships without limit. */
final class BotRuns implements LevelView.Trial {
  private static final int RUNS = 5;

  private final Game game;
  private final Pack<?> level;
  private final Difficulty difficulty;
  private final Skill skill;
  private final Moments moments;
  private final Consumer<PlayFigures> display;
  private final PlayFigures played = new PlayFigures();
  private final List<GameLevels.Trial> trials = new CopyOnWriteArrayList<>();

  BotRuns(
      Game game,
      Pack<?> level,
      Difficulty difficulty,
      Skill skill,
      Moments moments,
      Consumer<PlayFigures> display) {
    this.game = game;
    this.level = level;
    this.difficulty = difficulty;
    this.skill = skill;
    this.moments = moments;
    this.display = display;
  }

  @Override
  public int runs() {
    return RUNS;
  }

  @Override
  public void play(int seed) {
    Session session =
        new Session(game, Setup.of(seed, game.packMode(), difficulty).playing(game, level));
    trials.add(
        ShooterTrial.play(
            session,
            moments.longestTicks(),
            skill,
            world -> played.note(moments.sample(world), world.status())));
  }

  @Override
  public void show(boolean shown) {
    display.accept(shown ? played : new PlayFigures());
  }

  @Override
  public Message summary() {
    long cleared = trials.stream().filter(GameLevels.Trial::cleared).count();
    Message worst =
        played.losses().stream()
            .collect(
                Collectors.groupingBy(
                    PlayFigures.Sample::moment, TreeMap::new, Collectors.counting()))
            .entrySet()
            .stream()
            .max(Map.Entry.comparingByValue())
            .map(most -> moments.mostLostAt(most.getKey()))
            .orElse(Phrases.NOTHING);
    int median =
        trials.stream().mapToInt(GameLevels.Trial::ticks).sorted().toArray()[trials.size() / 2];
    return Phrases.joined(
        " ",
        msg(
            "It takes %1$s and costs %2$.1f ships a run.",
            Ticks.clock(median),
            trials.stream().mapToInt(GameLevels.Trial::lost).average().orElseThrow()),
        worst,
        cleared < trials.size()
            ? msgn(
                "The bot finished only %2$d of %1$d run.",
                "The bot finished only %2$d of %1$d runs.", trials.size(), cleared)
            : msg("A player begins with 3 ships."));
  }
}
