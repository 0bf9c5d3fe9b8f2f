package tricade.gfx;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Views share one renderer and their caches, so only one thread may draw them at a time: the loop,
 * or the editor.
 */
public final class Drawing {
  /** Fair, or a busy loop would keep the editor waiting. */
  private static final Lock TURN = new ReentrantLock(true);

  private Drawing() {}

  public static void inTurn(Runnable drawing) {
    TURN.lock();
    try {
      drawing.run();
    } finally {
      TURN.unlock();
    }
  }
}
