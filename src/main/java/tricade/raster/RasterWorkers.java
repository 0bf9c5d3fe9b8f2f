package tricade.raster;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The threads that paint a frame together with the caller. Each takes the next unpainted band, so a
 * slow thread delays the frame little. The caller puts handing finished rows on before painting.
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

  /** For each band, 1 once it is painted. */
  private AtomicIntegerArray painted = new AtomicIntegerArray(0);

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

  void paintAllBands(IntConsumer rowsDone) {
    bands = partition.cut(renderer, workers.length + 1);
    caller = Thread.currentThread();
    if (painted.length() < bands) {
      painted = new AtomicIntegerArray(2 * bands);
    }
    for (int band = 0; band < bands; band++) {
      painted.set(band, 0);
    }
    unclaimed.set(bands);
    for (Thread worker : workers) {
      LockSupport.unpark(worker);
    }
    for (int handedOn = 0; handedOn < bands; ) {
      int ready = handedOn;
      while (ready < bands && painted.get(ready) == 1) {
        ready++;
      }
      if (ready > handedOn) {
        handedOn = ready;
        handOn(rowsDone, partition.top(ready));
      } else if (!paintFreeBand(callerPainter)) {
        await(handedOn);
      }
    }
    RuntimeException thrown = failure;
    failure = null;
    if (thrown != null) {
      throw thrown;
    }
  }

  /** Spins briefly, then parks: a late worker has probably been descheduled and needs this core. */
  private void await(int band) {
    long start = System.nanoTime();
    while (painted.get(band) == 0) {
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
      while (paintFreeBand(painter)) {
        LockSupport.unpark(caller);
      }
    }
  }

  /** A failure waits until the workers are done with this frame. */
  private void handOn(IntConsumer rowsDone, int rows) {
    try {
      rowsDone.accept(rows);
    } catch (RuntimeException e) {
      failure = e;
    }
  }

  /** Says whether there was one. */
  private boolean paintFreeBand(BandPainter painter) {
    int left = unclaimed.decrementAndGet();
    if (left < 0) {
      return false;
    }
    int band = bands - 1 - left;
    try {
      painter.paint(partition.top(band), partition.top(band + 1));
    } catch (RuntimeException e) {
      failure = e;
    } finally {
      painted.set(band, 1);
    }
    return true;
  }
}
