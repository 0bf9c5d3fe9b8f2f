package tricade.raster;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads that paint a frame together with the caller. Each takes the next unpainted band, so a
 * slow thread delays the frame little.
 */
final class RasterWorkers {
  private static final int MAX_WORKERS = 3;

  /** How long to busy-wait: about what parking and unparking a thread would cost. */
  private static final long SPIN_NANOS = 200_000;

  private final Renderer renderer;
  private final BandPainter callerPainter;
  private final BandPartition partition = new BandPartition();
  private final Thread[] workers =
      new Thread[Math.min(MAX_WORKERS, Runtime.getRuntime().availableProcessors() - 1)];
  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();
  private volatile @Nullable RuntimeException failure;
  private volatile Thread caller = Thread.currentThread();
  private int bands;

  RasterWorkers(Renderer renderer) {
    this.renderer = renderer;
    callerPainter = new BandPainter(renderer);
    for (int i = 0; i < workers.length; i++) {
      workers[i] = new Thread(this::runWorker, "raster " + i);
      workers[i].setDaemon(true);
      workers[i].start();
    }
  }

  void paintAllBands() {
    bands = partition.cut(renderer, workers.length + 1);
    caller = Thread.currentThread();
    unfinished.set(bands);
    unclaimed.set(bands);
    for (Thread worker : workers) {
      LockSupport.unpark(worker);
    }
    paintFreeBands(callerPainter);
    awaitWorkers();
    RuntimeException thrown = failure;
    failure = null;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Spins briefly, then parks: a late worker has probably been descheduled and needs this core. */
  private void awaitWorkers() {
    long start = System.nanoTime();
    while (unfinished.get() > 0) {
      if (System.nanoTime() - start < SPIN_NANOS) {
        Thread.onSpinWait();
      } else {
        LockSupport.park();
      }
    }
  }

  private void runWorker() {
    BandPainter painter = new BandPainter(renderer);
    while (true) {
      LockSupport.park();
      paintFreeBands(painter);
      LockSupport.unpark(caller);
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
