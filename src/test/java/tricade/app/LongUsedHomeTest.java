package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.record.Replays;
import tricade.play.save.SavedRuns;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.WriteQueue;
import tricade.testing.Homes;
import tricade.testing.TestGames;

/** What keeps a home folder light after years of play. */
class LongUsedHomeTest {
  private static final Path RUN =
      Path.of("src/test/resources/release-2-runs/blaster-missions.json");

  private final Game game = TestGames.named("blaster");
  private final List<String> notices = new ArrayList<>();
  private final WriteQueue writes = new WriteQueue(Runnable::run, notices::add);
  @TempDir Path home;

  @Test
  void aListedRunIsReadAgainOnceItsFileHasChanged() {
    Path file = home.resolve("runs/blaster-1f.json");
    Homes.write(file, Homes.text(RUN));
    SavedRuns runs = new SavedRuns(new Home(home), writes, notices::add);
    assertThat(runs.of(game)).hasSize(1);

    Homes.edit(file, json -> json.addProperty("score", 4321));

    assertThat(runs.of(game).get(0).run().summary().score()).isEqualTo(4321);
  }

  @Test
  void aDamagedLogShowsOnlyWhenTheRunIsOpenedAndItsFileIsKept() {
    Path file = home.resolve("runs/blaster-1f.json");
    Homes.write(file, Homes.text(RUN));
    Homes.edit(
        file,
        json -> {
          json.remove("log");
          json.addProperty("log", "damaged");
        });
    SavedRuns runs = new SavedRuns(new Home(home), writes, notices::add);

    assertThat(runs.restore(runs.of(game).get(0))).isEmpty();

    assertThat(runs.of(game)).isEmpty();
    assertThat(notices).singleElement().asString().contains("blaster-1f.json.damaged");
  }

  @Test
  void aMonthAfterTheyWerePlayedOnlyTheBestDailyRunsKeepTheirReplays() {
    LocalDate today = LocalDate.of(2026, 12, 31);
    Scores scores = new Scores(new Home(home), writes, notices::add, false);
    LocalDate old = today.minusDays(31);
    LocalDate recent = today.minusDays(30);
    record(scores, "a1", 100, old, old);
    record(scores, "a2", 300, old, old);
    record(scores, "a3", 200, old, today);
    record(scores, "b1", 100, recent, recent);
    record(scores, "b2", 200, recent, recent);
    Homes.write(home.resolve("replays/a1.replay"), "saved");

    new Replays(new Home(home), writes).thinOutDailies(scores, today);

    assertThat(Disk.list(home.resolve("replays/best")))
        .containsExactlyInAnyOrder("a2.replay", "a3.replay", "b1.replay", "b2.replay");
    assertThat(home.resolve("replays/a1.replay")).exists();
    assertThat(scores.all()).hasSize(5);
  }

  private void record(Scores scores, String replay, int points, LocalDate day, LocalDate played) {
    scores.record(
        new Score(
            Daily.setup(day).board(game),
            "ADA",
            points,
            1,
            false,
            played.toString(),
            replay,
            false));
    Homes.write(home.resolve("replays/best/" + replay + ".replay"), replay);
  }
}
