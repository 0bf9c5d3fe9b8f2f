package tricade.screen.replay;

import static tricade.language.Messages.tr;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import tricade.core.BadInput;
import tricade.play.replay.GifExport;

/**
 * A GIF being written in the background. Its pictures are drawn on the loop's thread, which alone
 * may draw games.
 */
final class GifJob {
  private static final long CANCEL_POLL_NANOS = 1_000_000;

  private final Queue<Runnable> toDraw = new ConcurrentLinkedQueue<>();
  private final int pictures;
  private final Thread writer;
  private volatile int done;
  private volatile boolean cancelled;

  GifJob(GifExport export, Path file, Consumer<String> notices) {
    pictures = export.pictures();
    writer =
        new Thread(
            () -> {
              try {
                export.write(
                    file,
                    toDraw::add,
                    count -> {
                      done = count;
                      return !cancelled;
                    });
                notices.accept(tr("Saved as %s", file));
              } catch (BadInput e) {
                notices.accept(cancelled ? tr("No GIF was written.") : e.getLocalizedMessage());
              }
            },
            "gif");
    writer.setDaemon(true);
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

  double progress() {
    return (double) done / pictures;
  }
}
