package tricade.screen.replay;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import tricade.core.BadInput;
import tricade.play.replay.GifExport;

/**
 * A GIF being written in the background. Its pictures are drawn on the loop's thread, which alone
 * may draw games.
 */
final class GifJob {
  private final Queue<Runnable> toDraw = new ConcurrentLinkedQueue<>();
  private final int pictures;
  private volatile int done;
  private volatile boolean cancelled;
  private volatile boolean finished;

  GifJob(GifExport export, Path file, Consumer<String> notices) {
    pictures = export.pictures();
    Thread writer =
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
                notices.accept("Saved as " + file);
              } catch (BadInput e) {
                notices.accept(cancelled ? "No GIF was written." : e.getMessage());
              } finally {
                finished = true;
              }
            },
            "gif");
    writer.setDaemon(true);
    writer.start();
  }

  /** Draws any picture that is waited for, and says whether the job is still going. */
  boolean tick() {
    Optional.ofNullable(toDraw.poll()).ifPresent(Runnable::run);
    return !finished;
  }

  void cancel() {
    cancelled = true;
  }

  double progress() {
    return (double) done / pictures;
  }
}
