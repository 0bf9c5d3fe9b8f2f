package tricade.arcade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import tricade.core.BadInput;
import tricade.store.Home;

/** Where unexpected exceptions are written down: {@code crash.log} in the home folder. */
final class CrashLog {
  private static final long MOST_BYTES = 1 << 20;

  private final Path file;

  CrashLog(Home home) {
    file = home.file("crash.log");
  }

  /** Returns what to tell the player. */
  synchronized String write(Thread thread, Throwable failure) {
    StringWriter text = new StringWriter();
    text.write(
        Instant.now()
            + " on thread "
            + thread.getName()
            + ", Java "
            + Runtime.version()
            + ", "
            + System.getProperty("os.name")
            + "\n");
    failure.printStackTrace(new PrintWriter(text));
    try {
      Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
      boolean full = Files.exists(file) && Files.size(file) > MOST_BYTES;
      Files.writeString(
          file,
          text + "\n",
          StandardOpenOption.CREATE,
          full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
      return "Something went wrong inside Tricade. The details are in " + file;
    } catch (IOException e) {
      return "Something went wrong inside Tricade ("
          + failure
          + "), and "
          + BadInput.cannotWrite(file, e).getMessage();
    }
  }
}
