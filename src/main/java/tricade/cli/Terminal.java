package tricade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.function.IntSupplier;
import tricade.core.BadInput;
import tricade.core.Text;

/** Standard input, output and error. Output is UTF-8 with LF on every system. */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err) {
  public static final int FINE = 0;
  static final int BAD_INPUT = 1;
  static final int BAD_USAGE = 2;

  public static Terminal ofProcess() {
    return new Terminal(
        System.in,
        new PrintWriter(System.out, true, UTF_8),
        new PrintWriter(System.err, true, UTF_8));
  }

  public void say(String line) {
    out.print(line + "\n");
    out.flush();
  }

  void complain(String message) {
    err.print(Text.oneLine(message) + "\n");
    err.flush();
  }

  /** Runs a command, and turns whatever goes wrong into one line and an exit status. */
  public int guard(IntSupplier command) {
    try {
      return command.getAsInt();
    } catch (RuntimeException e) {
      return fail(e);
    }
  }

  /** Likewise, for a command that has no status of its own. */
  int attempt(Runnable command) {
    return guard(
        () -> {
          command.run();
          return FINE;
        });
  }

  int fail(Exception failure) {
    complain(failure instanceof BadInput bad ? bad.getMessage() : "internal error: " + failure);
    return BAD_INPUT;
  }
}
