package tricade.arcade;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import tricade.core.BadInput;
import tricade.language.Message;
import tricade.store.Home;

/** Where unexpected exceptions are written down: {@code crash.log} in the home folder. */
final class CrashLog {
  private static final long MOST_BYTES = 1 << 20;

  private final Path file;

  CrashLog(Home home) {
    file = home.file("crash.log");
  }

  /** As {@link #log}, in English. */
  String write(Thread thread, Throwable failure) {
    return log(thread, failure).english();
  }

  /** Returns what to tell the player. */
  synchronized Message log(Thread thread, Throwable failure) {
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
      return msg("Something went wrong inside Tricade. The details are in %s", file);
    } catch (IOException e) {
      return msg(
          // Translators: %1$s is a technical detail, and %2$s a whole error: "cannot write...".
          "Something went wrong inside Tricade (%1$s), and %2$s",
          failure.toString(), BadInput.cannotWrite(file, e).message());
    }
  }
}
