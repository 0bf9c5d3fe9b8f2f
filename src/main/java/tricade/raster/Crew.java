package tricade.raster;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The threads that paint a frame. Each takes the next free band, so a slow one holds up little. */
final class Crew {
  private static final int MOST_HELPERS = 3;

  /** About as long as going to sleep and waking would take. */
  private static final long SPIN_NANOS = 200_000;

  private final Renderer renderer;
  private final BandPainter ownPainter;
  private final Partition partition = new Partition();
  private final Thread[] helpers =
      new Thread[Math.min(MOST_HELPERS, Runtime.getRuntime().availableProcessors() - 1)];
  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private volatile @Nullable RuntimeException failure;
  private volatile Thread leader = Thread.currentThread();
  private int bands;

  Crew(Renderer renderer) {
    this.renderer = renderer;
    ownPainter = new BandPainter(renderer);
    for (int i = 0; i < helpers.length; i++) {
      helpers[i] = new Thread(this::help, "raster " + i);
      helpers[i].setDaemon(true);
      helpers[i].start();
    }
  }

  void paintAllBands() {
    bands = partition.cut(renderer, helpers.length + 1);
    leader = Thread.currentThread();
    unfinished.set(bands);
    unclaimed.set(bands);
    for (Thread helper : helpers) {
      LockSupport.unpark(helper);
    }
    paintFreeBands(ownPainter);
    awaitHelpers();
    RuntimeException thrown = failure;
    failure = null;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** A helper that is long in finishing has lost its core, and can have this one. */
  private void awaitHelpers() {
    long start = System.nanoTime();
    while (unfinished.get() > 0) {
      if (System.nanoTime() - start < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.park();
      }
    }
  }

  private void help() {
    BandPainter painter = new BandPainter(renderer);
    while (true) {
      LockSupport.park();
      paintFreeBands(painter);
      LockSupport.unpark(leader);
    }
  }

  private void paintFreeBands(BandPainter painter) {
    for (int left = unclaimed.decrementAndGet(); left >= 0; left = unclaimed.decrementAndGet()) {
      try {
        int band = bands - 1 - left;
        painter.paint(partition.top(band), partition.top(band + 1));
      } catch (RuntimeException e) {
        failure = e;
      } finally {
        unfinished.decrementAndGet();
      }
    }
  }
}
