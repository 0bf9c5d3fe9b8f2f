package tricade.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.Variable;
import tricade.level.Pack;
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
      Setup setup = Setup.of(seed, mode, rng.pick(List.of(Difficulty.values())));
      session =
          new Session(
              game,
              game.playsLevelFiles() && seed % 3 > 0
                  ? setup.withLevels(
                      Pack.of("Random", List.of(Levels.random(seed), Levels.random(~seed))), 1)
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
      return List.of(controls.withSpecial(rng.chance(0.01)));
    }

    private void command() {
      if (session.commands().isEmpty() || session.variables().isEmpty()) {
        return;
      }
      Command command = rng.pick(session.commands());
      Variable variable = rng.pick(session.variables());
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
                    session.game().playsLevelFiles() && rng.chance(0.3)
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
    Path file = folder.resolve("run.json");
    for (int seed = 0; seed < RUNS; seed++) {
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
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#modes")
  void theLogAloneLeadsToTheSameState(String id, String mode) {
    Game game = TestGames.named(id);
    for (int seed = 0; seed < RUNS; seed++) {
      RandomRun run = new RandomRun(game, mode, seed);
      IntStream.range(0, 4).forEach(turn -> run.play(500));
      SavedRun end = run.session.save();
      Session again =
          Session.restore(
              game,
              new SavedRun(
                  id,
                  end.setup(),
                  true,
                  0,
                  0,
                  end.summary(),
                  run.session.log().start(),
                  Snapshot.EMPTY));
      run.session
          .log()
          .forEach(
              entry -> {
                if (entry instanceof RunLog.Entry.Tick tick) {
                  again.tick(tick.players());
                } else {
                  again.prepare(((RunLog.Entry.Command) entry).words()).perform();
                }
              });
      assertThat(again.world().snapshot()).isEqualTo(end.world());
    }
  }

  @Test
  void theLogKeepsTheControlsOfEachPlayerApart() {
    RunLog log = new RunLog(Snapshot.EMPTY);
    List<Controls> first =
        List.of(Controls.steer(1, 0, true), new Controls(0, -0.5, true, false, 3, 4));
    List<Controls> second = List.of(Controls.NONE, first.get(1));
    log.addTick(first);
    log.addCommand(List.of("skip"));
    log.addTick(second);
    List<RunLog.Entry> entries = new ArrayList<>();
    log.forEach(entries::add);
    assertThat(entries)
        .containsExactly(
            new RunLog.Entry.Tick(first),
            new RunLog.Entry.Command(1, List.of("skip")),
            new RunLog.Entry.Tick(second));
  }
}
