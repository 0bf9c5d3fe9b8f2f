package tricade.app;

import java.awt.event.KeyEvent;
import java.util.concurrent.locks.LockSupport;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.InputQueue;
import tricade.screen.Stage;

/** Ticks the stage sixty times a second, and draws after each batch of ticks. */
final class Loop {
  private final Stage stage;

  private final InputQueue input;

  private final Frame frame = new Frame();
  private volatile boolean running = true;
  private boolean showMeter;

  Loop(Stage stage, InputQueue input) {
    this.stage = stage;
    this.input = input;
  }

  /** Runs on the calling thread until stopped. */
  void run(GameWindow window, FrameMeter meter) {
    Pacer pacer = new Pacer(System.nanoTime());
    while (running) {
      LockSupport.parkNanos(pacer.nanosToWait(System.nanoTime()));
      long start = System.nanoTime();
      int due = pacer.due(start);
      for (int i = 0; i < due && running; i++) {
        Input taken = input.take();
        showMeter ^= taken.pressed(KeyEvent.VK_F3);
        stage.tick(taken);
      }
      stage.accompany(window.canBeSeen());
      if (due > 0 && running && window.canBeSeen()) {
        draw(window, meter);
        meter.record(start, System.nanoTime());
      }
    }
  }

  void stop() {
    running = false;
  }

  private void draw(GameWindow window, FrameMeter meter) {
    stage.draw(frame);
    if (showMeter) {
      meter.draw(frame);
    }
    window.hidePointer(stage.screen().inPlay() && !stage.console().isOpen());
    window.present(frame);
  }
}
