package tricade.bricks;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.core.Difficulty;
import tricade.level.Level;
import tricade.level.LevelReader;
import tricade.level.LevelWriter;
import tricade.level.Rules;

/**
 * The whole state of an unfinished run, its levels included, in the form in which it is stored. The
 * names of these records' components are the file's keys.
 *
 * @param levels each as level text
 * @param round the index of the one in play
 * @param random the state of the random numbers
 */
public record SavedRun(
    List<String> levels,
    int round,
    Difficulty difficulty,
    long random,
    Totals totals,
    Bases bases,
    SavedRound state) {
  /** See {@link Tally}. */
  public record Totals(int tick, int lives, int score, int combo, int lastBreakTick) {}

  /** See {@link Tuning}. */
  public record Bases(
      @Nullable Double ballSpeed,
      @Nullable Double paddleSpeed,
      double ballSize,
      double paddleWidth) {}

  public static SavedRun of(BricksWorld world) {
    Tally tally = world.tally();
    Tuning tuning = world.run.tuning();
    return new SavedRun(
        world.levels().stream().map(LevelWriter::canonical).toList(),
        world.roundNumber() - 1,
        world.run.difficulty(),
        world.run.rng().state(),
        new Totals(tally.tick, tally.lives, tally.score, tally.combo, tally.lastBreakTick),
        new Bases(tuning.ballSpeed, tuning.paddleSpeed, tuning.ballSize, tuning.paddleWidth),
        SavedRound.of(world.round()));
  }

  /** Throws some runtime exception if anything is missing or impossible. */
  public BricksWorld restore(BricksWorld.@Nullable Finder finder) {
    List<Level> parsed =
        levels.stream().map(text -> LevelReader.read("saved game", text).levelOrThrow()).toList();
    BricksWorld world = new BricksWorld(parsed, round, random, requireNonNull(difficulty), finder);
    Tally tally = world.tally();
    tally.tick = totals.tick();
    tally.lives = (int) Tally.LIVES.clamp(totals.lives());
    tally.score = totals.score();
    tally.combo = totals.combo();
    tally.lastBreakTick = totals.lastBreakTick();
    Tuning tuning = world.run.tuning();
    tuning.ballSpeed =
        bases.ballSpeed() == null ? null : Rules.BALL_SPEED.require(bases.ballSpeed());
    tuning.paddleSpeed =
        bases.paddleSpeed() == null ? null : Stats.PADDLE_SPEED.require(bases.paddleSpeed());
    tuning.ballSize = Stats.BALL_SIZE.require(bases.ballSize());
    tuning.paddleWidth = Stats.PADDLE_WIDTH.require(bases.paddleWidth());
    world.resume(state.restore(world.run, parsed.get(round)));
    return world;
  }
}
