package tricade.window;

/**
 * The thread that starts the toolkit. Under X11 the toolkit names every window after the class at
 * the bottom of that thread's stack, and by that name a dock finds the desktop entry.
 */
public final class WindowThread extends Thread {
  private final Runnable task;

  public WindowThread(Runnable task) {
    super("window");
    this.task = task;
  }

  @Override
  public void run() {
    task.run();
  }
}
