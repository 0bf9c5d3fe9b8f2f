package tricade.screen.replay;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import tricade.core.BadInput;
import tricade.core.Ticks;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.replay.GifExport;
import tricade.play.replay.Replay;
import tricade.screen.Daemons;
import tricade.store.BadFile;

/**
 * A GIF being written in the background. Its pictures are drawn on the loop's thread, which alone
 * may draw games.
 */
final class GifJob {
  /** What chats take. */
  private static final int MOST_MB = 10;

  private static final long CANCEL_POLL_NANOS = 1_000_000;

  private final Queue<Runnable> toDraw = new ConcurrentLinkedQueue<>();

  private final Thread writer;
  private volatile double progress;
  private volatile boolean cancelled;
  private volatile List<String> report = List.of();

  /** Both ends are in ticks. */
  GifJob(List<Game> games, Replay replay, int from, int to, Path file) {
    GifExport export =
        new GifExport(
            games,
            replay,
            from,
            to,
            toDraw::add,
            share -> {
              progress = share;
              return !cancelled;
            });
    writer = Daemons.thread("gif", () -> report = write(export, file));
    writer.start();
  }

  /** Draws any picture that is waited for, and says whether the job is still going. */
  boolean tick() {
    Optional.ofNullable(toDraw.poll()).ifPresent(Runnable::run);
    return writer.isAlive();
  }

  /** Returns once the thread has ended and its unfinished file is gone. */
  void cancel() {
    cancelled = true;
    // The writer may be waiting for a picture, and notices nothing until it has that.
    while (tick()) {
      LockSupport.parkNanos(CANCEL_POLL_NANOS);
    }
  }

  /** What to tell the player, once the job has ended. */
  List<String> report() {
    return report;
  }

  double progress() {
    return progress;
  }

  /** Returns what to tell the player. */
  private static List<String> write(GifExport export, Path file) {
    try {
      GifExport.Result result =
          export.write(file, new GifExport.Limit((long) MOST_MB * GifExport.BYTES_A_MB, true));
      List<String> told = new ArrayList<>();
      if (result.shortened()) {
        told.add(
            tr(
                // Translators: The first two values are times, such as 1:05.
                "Too long for %3$d MB: the GIF ends after %1$s of %2$s.",
                Ticks.clock(result.ticks()), Ticks.clock(result.ticksWanted()), MOST_MB));
      }
      List<String> reductions = result.quality().reductions().stream().map(Message::shown).toList();
      if (!reductions.isEmpty()) {
        String list = String.join(", ", reductions);
        // Translators: A list follows, such as "15 pictures a second, 64 colours".
        told.add(tr("The GIF was reduced to fit %1$d MB: %2$s", MOST_MB, list));
      }
      told.add(tr("Saved as %s", file));
      return told;
    } catch (CancellationException e) {
      return List.of(tr("No GIF was written."));
    } catch (BadFile e) {
      return List.of(e.about(msg("This replay")).shown());
    } catch (BadInput e) {
      return List.of(e.getLocalizedMessage());
    }
  }
}
