package tricade.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.console.Interpreter;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Text;
import tricade.play.console.SessionCommands;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.store.Disk;

/** The {@code run} command: a session driven by a script, as fast as it goes. */
final class HeadlessRun {
  private final Session session;
  private final Terminal terminal;
  private final Interpreter interpreter;

  HeadlessRun(Session session, Terminal terminal) {
    this.session = session;
    this.terminal = terminal;
    interpreter = new Interpreter(this::commands, Disk::readScript, terminal::say);
  }

  int run(@Nullable String script) {

    if (script == null || script.equals("-")) {
      runStandardInput();
    } else {
      interpreter.exec(script);
      drain();
    }
    return Terminal.FINE;
  }

  /** Line by line, so that another program can read each answer before it sends the next. */
  private void runStandardInput() {
    BufferedReader reader = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8));
    try {
      int number = 0;
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        interpreter.addLine(Interpreter.place("stdin", ++number), Text.oneLine(line));
        if (drain()) {
          return;
        }
      }
    } catch (IOException e) {
      throw BadInput.cannotRead("standard input", e);
    }
  }

  /** Runs all that is queued, and says whether it ended in {@code quit}. */
  private boolean drain() {
    while (interpreter.advance()) {
      session.tickIdle();
    }
    return interpreter.takeQuit();
  }

  private List<Command> commands() {
    List<Command> commands = new ArrayList<>(SessionCommands.of(session));
    commands.add(SessionCommands.screenshot(frame -> RunPainter.draw(frame, session, 0, false)));
    return commands;
  }
}
