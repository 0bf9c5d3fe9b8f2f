package tricade.app;

import java.awt.event.KeyEvent;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import tricade.core.BadInput;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.InputQueue;
import tricade.screen.Stage;

/** Ticks the stage sixty times a second, and draws after each batch of ticks. */
final class Loop {
  /** A fault that comes straight back cannot be played around. */
  private static final int MOST_FAULTS_IN_A_ROW = 3;

  private final Stage stage;
  private final InputQueue input;
  private final Function<Throwable, String> faults;
  private final Frame frame = new Frame();
  private final HeapKeeper heap = new HeapKeeper();
  private volatile boolean running = true;
  private boolean showMeter;

  /** The function reports an unexpected exception, and returns what the player was told. */
  Loop(Stage stage, InputQueue input, Function<Throwable, String> faults) {
    this.stage = stage;
    this.input = input;
    this.faults = faults;
  }

  /** Runs on the calling thread until stopped. A bad command in a start-up script is thrown. */
  void run(GameWindow window, FrameMeter meter) {
    Pacer pacer = new Pacer(System.nanoTime());
    int faultsInARow = 0;
    while (running) {
      LockSupport.parkNanos(pacer.nanosToWait(System.nanoTime()));
      long start = System.nanoTime();
      int due = pacer.due(start);
      try {
        if (due > 0) {
          step(due, window, meter, start);
          faultsInARow = 0;
        }
      } catch (BadInput e) {
        throw e;
      } catch (RuntimeException | Error e) {
        String told = faults.apply(e);
        if (++faultsInARow == MOST_FAULTS_IN_A_ROW) {
          throw new BadInput(told);
        }
        stage.recover();
      }
    }
  }

  void stop() {
    running = false;
  }

  private void step(int ticks, GameWindow window, FrameMeter meter, long start) {
    for (int i = 0; i < ticks && running; i++) {
      Input taken = input.take();
      showMeter ^= taken.pressed(KeyEvent.VK_F3);
      stage.tick(taken);
      heap.tick(stage.screen());
    }
    stage.accompany(window.canBeSeen());
    if (running && window.canBeSeen() && (stage.moving() || showMeter || window.needsFrame())) {
      stage.draw(frame);
      if (showMeter) {
        meter.draw(frame);
      }
      window.hidePointer(stage.screen().inPlay() && !stage.console().isOpen());
      window.present(frame);
      meter.record(start, System.nanoTime());
    }
  }
}
