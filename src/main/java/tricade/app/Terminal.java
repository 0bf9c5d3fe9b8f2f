package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.function.IntSupplier;
import tricade.core.BadInput;
import tricade.core.Text;

/** Standard input, output and error. Output is UTF-8 with LF on every system. */
record Terminal(InputStream in, PrintWriter out, PrintWriter err) {
  static final int FINE = 0;
  static final int BAD_INPUT = 1;
  static final int BAD_USAGE = 2;

  static Terminal ofProcess() {
    return new Terminal(
        System.in,
        new PrintWriter(System.out, true, UTF_8),
        new PrintWriter(System.err, true, UTF_8));
  }

  void say(String line) {
    out.print(line + "\n");
    out.flush();
  }

  void complain(String message) {
    err.print(Text.oneLine(message) + "\n");
    err.flush();
  }

  /** Runs a command, and turns whatever goes wrong into one line and an exit status. */
  int guard(IntSupplier command) {
    try {
      return command.getAsInt();
    } catch (RuntimeException e) {
      return fail(e);
    }
  }

  int fail(Exception failure) {
    complain(failure instanceof BadInput bad ? bad.getMessage() : "internal error: " + failure);
    return BAD_INPUT;
  }
}
