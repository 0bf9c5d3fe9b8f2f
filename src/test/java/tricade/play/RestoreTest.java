package tricade.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.BricksWorld;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Variable;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.WorldCommands;
import tricade.testing.Levels;
import tricade.testing.TestGames;

/**
 * A run that is restored at any tick, or played again from its log, goes on exactly as the
 * original.
 */
class RestoreTest {
  private static final int RUNS = 12;
  private static final int RESTORES_A_RUN = 8;

  @TempDir Path folder;

  /** A run in which the bot, random input and random console commands take turns. */
  private static final class RandomRun {
    final Session session;
    private final Rng rng;
    private Controls controls = Controls.NONE;

    RandomRun(Game game, String mode, long seed) {
      rng = new Rng(seed);
      Setup setup =
          Setup.of(seed, mode, rng.pick(List.of(Difficulty.values())))
              .withPlayers(1 + (int) (seed / 2 % 2))
              .fitted(game);
      session =
          new Session(
              game,
              game.id().equals("bricks") && seed % 3 > 0
                  ? setup.withLevels(
                      Pack.of(
                          LevelType.LEVELS,
                          "Random",
                          List.of(Levels.random(seed), Levels.random(~seed))),
                      1)
                  : setup);
    }

    void play(int ticks) {
      session.letBotPlay(rng.chance(0.6));
      for (int i = 0; i < ticks; i++) {
        if (rng.chance(0.01) && !session.ended()) {
          command();
        }
        session.tick(nextControls());
      }
    }

    List<Controls> nextControls() {
      if (rng.chance(0.1)) {
        controls =
            new Controls(
                rng.below(3) - 1,
                rng.between(-1, 1),
                rng.chance(0.8),
                rng.chance(0.4),
                rng.between(0, 1280),
                rng.chance(0.3) ? rng.between(-80, 80) : 0);
      }
      return List.of(
          controls.withSpecial(rng.chance(0.01)),
          controls.withSteering(controls.y(), -controls.x()));
    }

    private void command() {
      if (WorldCommands.commands(session).isEmpty() || WorldCommands.variables(session).isEmpty()) {
        return;
      }
      Command command = rng.pick(WorldCommands.commands(session));
      Variable variable = rng.pick(WorldCommands.variables(session));
      if (rng.chance(0.25)) {
        variable
            .writer()
            .apply(Integer.toString(1 + rng.below(rng.chance(0.5) ? 30 : 900)))
            .perform();
      } else if (!command.name().equals("level") && !command.choices().get().isEmpty()) {
        command.parser().parse(List.of(rng.pick(command.choices().get()))).perform();
      } else if (command.name().equals("level") && rng.chance(0.15)) {
        command
            .parser()
            .parse(
                List.of(
                    session.world() instanceof BricksWorld && rng.chance(0.3)
                        ? "sampler"
                        : Integer.toString(1 + rng.below(2))))
            .perform();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aRestoredRunHasEveryFieldAndGoesOnAlike(String id, String mode) {
    Game game = TestGames.named(id);
    IntStream.range(0, RUNS).parallel().forEach(seed -> assertRestores(game, mode, seed));
  }

  private void assertRestores(Game game, String mode, int seed) {
    Path file = folder.resolve(seed + ".json");
    RandomRun run = new RandomRun(game, mode, seed);
    Session original = run.session;
    for (int restore = 0; restore < RESTORES_A_RUN; restore++) {
      run.play(new Rng(100L * seed + restore).below(restore % 2 == 0 ? 40 : 900));
      SavedRun.format(game).write(file, original.save());
      Session copy = Session.restore(game, SavedRun.format(game).read(file));
      String place = "seed " + seed + ", " + original.statusLine();
      assertThat(Fields.of(copy.world())).as(place).isEqualTo(Fields.of(original.world()));
      boolean bot = restore % 2 == 0;
      original.letBotPlay(bot);
      copy.letBotPlay(bot);
      for (int tick = 0; tick < 200; tick++) {
        List<Controls> controls = run.nextControls();
        List<Event> expected = original.tick(controls);
        // The start of a run is announced to its first view only.
        assertThat(copy.tick(controls))
            .as(place)
            .isEqualTo(
                original.world().status().tick() == 1
                    ? expected.stream().filter(event -> !event.kind().opensLevel()).toList()
                    : expected);
      }
      assertThat(copy.world().snapshot()).as(place).isEqualTo(original.world().snapshot());
    }
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void theLogAloneLeadsToTheSameState(String id, String mode) {
    Game game = TestGames.named(id);
    for (int seed = 0; seed < RUNS; seed++) {
      RandomRun run = new RandomRun(game, mode, seed);
      IntStream.range(0, 4).forEach(turn -> run.play(500));
      ReplayPlayer playback =
          new ReplayPlayer(TestGames.ALL, Replay.parse(Replay.of(run.session).bytes()));
      playback.verify();
      assertThat(playback.session().world().snapshot()).isEqualTo(run.session.world().snapshot());
    }
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void aRewindLeadsToExactlyTheEarlierStateAndLeavesAReplayThatVerifies(String id, String mode) {
    for (int seed = 0; seed < 4; seed++) {
      RandomRun run = new RandomRun(TestGames.named(id), mode, seed);
      Session session = run.session;
      for (int turn = 0; turn < 4 && !session.ended(); turn++) {
        run.play(400);
        session.tickIdle();
        Snapshot then = session.world().snapshot();
        int tick = session.world().status().tick();
        session.tickIdle();
        run.play(37 + 200 * turn);
        int passed = session.world().status().tick() - tick;
        assertThat(session.rewind(passed)).isEqualTo(passed);
        assertThat(session.world().snapshot()).isEqualTo(then);
      }
      new ReplayPlayer(TestGames.ALL, Replay.parse(Replay.of(session).bytes())).verify();
    }
  }
}
