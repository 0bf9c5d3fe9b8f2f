package tricade.screen;

/** Threads for work in the background, which never keep the program from ending. */
public final class Daemons {
  private Daemons() {}

  /** Not started yet. */
  public static Thread thread(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }
}
