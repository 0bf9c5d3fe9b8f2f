package tricade.app;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tricade.cli.Cli;
import tricade.cli.Terminal;

/** The entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // JOML would otherwise use sun.misc.Unsafe, which newer JDKs warn about.
    System.setProperty("joml.nounsafe", "true");
    // Java would otherwise load GTK, in the middle of play, when the mouse first steers.
    System.setProperty("awt.robot.gtk", "false");
    Terminal terminal = Terminal.ofProcess();
    if ((List.of(arguments).contains("run") && !List.of(arguments).contains("play"))
        || List.of(arguments).contains("--gif")) {
      // A screenshot must not try to reach a display that is named but not there.
      System.setProperty("java.awt.headless", "true");
    }
    exit(Cli.run(terminal, Games::all, arguments));
  }

  /** jinput's shutdown hook waits for its scan, so a scan that hangs must not hold up the exit. */
  private static void exit(int status) {
    CompletableFuture.delayedExecutor(2, TimeUnit.SECONDS, Runnable::run)
        .execute(() -> Runtime.getRuntime().halt(status));
    System.exit(status);
  }
}
