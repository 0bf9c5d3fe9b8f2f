package tricade.window;

import java.awt.event.KeyEvent;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import tricade.core.BadInput;
import tricade.core.Platform;
import tricade.gfx.Drawing;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.InputQueue;

/** Ticks the current screen sixty times a second, and draws after each batch of ticks. */
public final class Loop {
  /** A fault that comes straight back cannot be played around. */
  private static final int MOST_FAULTS_IN_A_ROW = 3;

  private final ScreenRunner runner;
  private final InputQueue input;
  private final Function<Throwable, String> faults;
  private final Frame frame = new Frame();
  private final GcScheduler gc = new GcScheduler();
  private final CompletableFuture<Boolean> firstFrame = new CompletableFuture<>();
  private volatile boolean running = true;
  private boolean showMeter;

  /** The function reports an unexpected exception, and returns what the player was told. */
  public Loop(ScreenRunner runner, InputQueue input, Function<Throwable, String> faults) {
    this.runner = runner;
    this.input = input;
    this.faults = faults;
  }

  /** Runs on the calling thread until stopped. A bad command in a start-up script is thrown. */
  public void run(GameWindow window, FrameMeter meter) {
    if (Platform.current().hasCoarseTimer()) {
      sharpenTimer();
    }
    TickClock clock = new TickClock(System.nanoTime());
    int faultsInARow = 0;
    while (running) {
      // Unseen, the ticks can come in batches: waking up costs more than they do.
      long slack = window.isMinimised() ? (TickClock.MOST_CATCH_UP - 2) * TickClock.TICK_NANOS : 0;
      LockSupport.parkNanos(clock.nanosToWait(System.nanoTime()) + slack);
      long start = System.nanoTime();
      int due = clock.due(start, runner.console().isOpen() ? 1 : runner.screen().speed());
      try {
        if (due > 0) {
          Drawing.inTurn(() -> step(due, window, meter, start));
          faultsInARow = 0;
        }
      } catch (BadInput e) {
        throw e;
      } catch (RuntimeException | Error e) {
        String told = faults.apply(e);
        if (++faultsInARow == MOST_FAULTS_IN_A_ROW) {
          throw new BadInput(told);
        }
        runner.recover();
      }
    }
  }

  /** Runs the task after the first frame, or after a second in which none was shown. */
  public void afterFirstFrame(Runnable task) {
    var unused = firstFrame.completeOnTimeout(false, 1, TimeUnit.SECONDS).thenRun(task);
  }

  public void stop() {
    running = false;
  }

  private void step(int ticks, GameWindow window, FrameMeter meter, long start) {
    for (int i = 0; i < ticks && running; i++) {
      Input taken = input.take();
      showMeter ^= taken.pressed(KeyEvent.VK_F3);
      runner.tick(taken);
      gc.tick(runner.screen());
    }
    runner.chooseMusic(window.canBeSeen());
    boolean steering = runner.screen().inPlay() && !runner.console().isOpen();
    window.hidePointer(steering);
    window.holdPointer(steering && runner.screen().holdsPointer(), runner.screen().pointerRange());
    if (running
        && window.canBeSeen()
        && (runner.frameIsDue(window.hasFocus()) || showMeter || window.needsFrame())) {
      runner.draw(frame);
      if (showMeter) {
        meter.draw(frame);
      }
      int sceneHeight = window.present(frame, runner.wholePixels());
      meter.record(start, System.nanoTime(), sceneHeight);
      firstFrame.complete(true);
    }
  }

  /**
   * While any thread sleeps for a time that is no multiple of 10 ms, the JVM asks for a 1 ms timer.
   */
  private static void sharpenTimer() {
    Thread sleeper =
        new Thread(
            () -> {
              try {
                Thread.sleep(Integer.MAX_VALUE);
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
            },
            "timer resolution");
    sleeper.setDaemon(true);
    sleeper.start();
  }
}
