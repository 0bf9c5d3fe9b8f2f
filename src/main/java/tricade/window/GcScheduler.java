package tricade.window;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import tricade.core.Ticks;
import tricade.play.run.Session;
import tricade.screen.Screen;

/**
 * Keeps the heap small. Left alone, the JVM sizes it by the machine, doubles it after any burst of
 * work and then fills it, and copies all that was loaded at the start again and again in play.
 *
 * <p>A full collection stops the program, so there is one only where that cannot be seen: as a run
 * begins, and once after launch. At other times the heap shrinks beside the program.
 */
final class GcScheduler {
  /** Finding the flags loads many classes, which must not hold up the launch. */
  private static final int FLAGS_TICKS = Ticks.of(3);

  private static final int LAUNCH_TICKS = Ticks.of(4);

  private static final int TRIM_TICKS = Ticks.of(5);

  private final HeapBudget budget = new HeapBudget();
  private final CompletableFuture<Optional<HeapFlags>> flags = new CompletableFuture<>();
  private long ticks;
  private @Nullable Session lastRun;
  private boolean shrinking;

  void tick(Screen screen) {
    // The installed app's runtime lacks the module, and its collector keeps the heap small unasked.
    if (++ticks == FLAGS_TICKS && ModuleLayer.boot().findModule("jdk.management").isPresent()) {
      flags.completeAsync(HeapFlags::tighten);
    }
    Session run = screen.session().orElse(lastRun);
    if (run != null && run != lastRun) {
      lastRun = run;
      run.view().load();
      System.gc();
    } else if (ticks == LAUNCH_TICKS && !screen.inPlay()) {
      System.gc();
    }
    flags.getNow(Optional.empty()).ifPresent(this::keepToBudget);
  }

  private void keepToBudget(HeapFlags heap) {
    long size = Runtime.getRuntime().totalMemory();
    long used = size - Runtime.getRuntime().freeMemory();
    if (size != Runtime.getRuntime().totalMemory()) {
      // It was resized between the two readings.
      return;
    }
    boolean over = budget.tick(size, used);
    if (over) {
      heap.shrinkTo(budget.percentFree());
    } else if (shrinking) {
      heap.stopShrinking();
    }
    shrinking = over;
    if (ticks % TRIM_TICKS == 0) {
      ForkJoinPool.commonPool().execute(heap::trimOutsideHeap);
    }
  }
}
