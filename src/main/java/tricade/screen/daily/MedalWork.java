package tricade.screen.daily;

import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.record.DailyMedals;
import tricade.play.record.MedalScores;
import tricade.screen.Daemons;

/** Has the bots play, in the background, the days whose medal scores are not known yet. */
final class MedalWork {
  private record Job(
      LocalDate day, AtomicBoolean wanted, CompletableFuture<Optional<MedalScores>> result) {}

  private final DailyMedals medals;
  private final Game game;
  private @Nullable Job job;

  MedalWork(DailyMedals medals, Game game) {
    this.medals = medals;
    this.game = game;
  }

  Optional<MedalScores> of(LocalDate day) {
    return medals.of(game, day);
  }

  /** Works on the first of those days that is not known. */
  void tick(Stream<LocalDate> days) {
    Job running = job;
    if (running != null && running.result().isDone()) {
      job = null;
      running.result().join().ifPresent(scores -> medals.keep(game, running.day(), scores));
    }
    days.filter(day -> of(day).isEmpty())
        .findFirst()
        .filter(day -> job == null || !job.day().equals(day))
        .ifPresent(this::start);
  }

  void stop() {
    if (job != null) {
      job.wanted().set(false);
      job = null;
    }
  }

  private void start(LocalDate day) {
    stop();
    AtomicBoolean wanted = new AtomicBoolean(true);
    job =
        new Job(
            day,
            wanted,
            CompletableFuture.supplyAsync(
                () -> MedalScores.play(game, Daily.setup(day), wanted::get),
                task -> Daemons.thread("daily medals", task).start()));
  }
}
