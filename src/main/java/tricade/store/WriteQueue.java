package tricade.store;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import tricade.core.BadInput;
import tricade.language.Message;

/**
 * Does writes to the home folder in order, off the caller's thread. One that fails is reported once
 * and kept, to be tried again at the next {@link #flush}.
 */
public final class WriteQueue {
  private record Write(Message loss, Runnable task) {}

  private final Executor executor;
  private final Consumer<String> notices;
  private final Map<Path, Write> unfinished = Collections.synchronizedMap(new LinkedHashMap<>());
  private final Map<Path, Message> failures = Collections.synchronizedMap(new LinkedHashMap<>());

  /** The executor runs one task at a time, in order. */
  public WriteQueue(Executor executor, Consumer<String> notices) {
    this.executor = executor;
    this.notices = notices;
  }

  /**
   * Queues a write, in the place of any earlier one to the same file that has not happened yet.
   *
   * @param loss what to say if it fails, as in "Your run could not be saved"
   * @param task throws a {@link BadInput} if it fails, but any other failure counts too
   */
  public void submit(Path file, Message loss, Runnable task) {
    Write write = new Write(loss, task);
    unfinished.put(file, write);
    executor.execute(() -> attempt(file, write));
  }

  /** Whether the latest attempt to write that file failed. */
  public boolean hasFailed(Path file) {
    return failures.containsKey(file);
  }

  /**
   * Waits for all writes, tries the failed ones again, and returns a line for each that still
   * fails.
   */
  public List<Message> flush() {
    return CompletableFuture.supplyAsync(this::retry, executor).join();
  }

  private List<Message> retry() {
    Map<Path, Write> waiting;
    synchronized (unfinished) {
      waiting = new LinkedHashMap<>(unfinished);
    }
    waiting.forEach(this::attempt);
    return List.copyOf(failures.values());
  }

  private void attempt(Path file, Write write) {
    if (!write.equals(unfinished.get(file))) {
      return;
    }
    try {
      write.task().run();
      unfinished.remove(file, write);
      failures.remove(file);
    } catch (BadInput e) {
      noteFailure(file, write, e.message());
    } catch (RuntimeException | Error e) {
      if (noteFailure(file, write, Message.verbatim(e.toString()))) {
        // A fault of ours, whose details belong in the crash log.
        Thread thread = Thread.currentThread();
        thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
      }
    }
  }

  /** Says whether it is the first since that file was last written. */
  private boolean noteFailure(Path file, Write write, Message cause) {
    Message message = BadInput.failed(write.loss(), cause).message();
    boolean first = failures.put(file, message) == null;
    if (first) {
      notices.accept(message.shown());
    }
    return first;
  }
}
