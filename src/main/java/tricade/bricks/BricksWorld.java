package tricade.bricks;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Status;
import tricade.core.Variable;
import tricade.core.World;
import tricade.level.Level;

/** A run of Bricks through a list of levels. */
public final class BricksWorld implements World {
  /** Finds levels for the {@code level} command. */
  public interface Finder {
    List<Level> find(String nameOrPath);

    List<String> names();
  }

  final Run run;
  private final @Nullable Finder finder;
  private List<Level> levels;
  private int index;
  private Round round;
  private Outcome outcome = Outcome.PLAYING;

  /** Starts at the level of that index. Without a finder, the console loads only by number. */
  public BricksWorld(
      List<Level> levels, int first, long seed, Difficulty difficulty, @Nullable Finder finder) {
    this.finder = finder;
    this.levels = levels;
    run = new Run(seed, difficulty);
    index = first;
    round = beginRound(WIDTH / 2.0);
  }

  @Override
  public void tick(Controls controls, Consumer<Event> events) {
    if (outcome != Outcome.PLAYING) {
      return;
    }
    run.tally().tick++;
    round.tick(controls);
    // The last brick counts before the last ball, should both go in one tick.
    if (round.finished()) {
      nextRound();
    } else if (round.live() && round.balls.all.isEmpty()) {
      loseLife();
    }
    run.events().forEach(events);
    run.events().clear();
  }

  public Round round() {
    return round;
  }

  public Tally tally() {
    return run.tally();
  }

  /** From 1. */
  public int roundNumber() {
    return index + 1;
  }

  public List<Level> levels() {
    return levels;
  }

  @Override
  public Outcome outcome() {
    return outcome;
  }

  @Override
  public Status status() {
    Tally tally = run.tally();
    return new Status(
        tally.tick, roundNumber(), tally.score, tally.lives, BricksConsole.details(round));
  }

  @Override
  public List<Command> commands() {
    return BricksConsole.commands(this, finder);
  }

  @Override
  public List<Variable> variables() {
    return BricksConsole.variables(this);
  }

  @Override
  public String ending() {
    return outcome != Outcome.WON
        ? "No lives left"
        : round.live() ? "The last round is behind you" : "The Idol has fallen";
  }

  @Override
  public List<String> objective() {
    return List.of(
        "Round " + roundNumber() + " of " + levels.size() + ": " + round.level.name(),
        round
            .idol()
            .map(idol -> Numbers.count(idol.hitsLeft(), "hit") + " to fell the Idol")
            .orElse(Numbers.count(round.wall.remaining(), "brick") + " to break"));
  }

  void load(List<Level> newLevels, int newIndex) {
    levels = newLevels;
    index = newIndex;
    round = beginRound(WIDTH / 2.0);
  }

  /** Carries on from a saved round. */
  void resume(Round saved) {
    round = saved;
    run.events().clear();
  }

  /** Goes on to the next round, or to the end; also how a hopeless round is left, at no cost. */
  public void nextRound() {
    if (index + 1 == levels.size()) {
      outcome = Outcome.WON;
    } else {
      index++;
      round = beginRound(round.paddle.x);
    }
  }

  private Round beginRound(double paddleX) {
    run.events()
        .add(new Event(BricksEvent.ROUND_STARTED, WIDTH / 2.0, HEIGHT / 2.0, index + 1, ""));
    return Round.begin(run, levels.get(index), paddleX);
  }

  private void loseLife() {
    round.emit(BricksEvent.LIFE_LOST.at(round.paddle.x, Paddle.Y));
    if (--run.tally().lives == 0) {
      outcome = Outcome.LOST;
    } else {
      round.newLife();
    }
  }
}
