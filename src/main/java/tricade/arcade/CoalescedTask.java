package tricade.arcade;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;

/** A slow task that is asked for more often than it can run. It never waits in line twice. */
final class CoalescedTask {
  private final Executor executor;
  private final Runnable task;
  private final AtomicBoolean waiting = new AtomicBoolean();

  CoalescedTask(Executor executor, Runnable task) {
    this.executor = executor;
    this.task = task;
  }

  /** The task will begin after this call, at least once. Safe on any thread. */
  void request() {
    if (!waiting.getAndSet(true)) {
      executor.execute(
          () -> {
            waiting.set(false);
            task.run();
          });
    }
  }
}
