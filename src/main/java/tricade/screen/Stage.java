package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tricade.console.Interpreter;
import tricade.core.Command;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.store.Disk;

/** The current screen and what lies over it. The loop calls this and nothing else. */
public final class Stage {
  private final Cabinet cabinet;
  private final Interpreter script;
  private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();
  private Screen screen;

  /** A start-up script's output goes to the consumer. */
  public Stage(Cabinet cabinet, Screen first, Consumer<String> scriptOutput) {
    this.cabinet = cabinet;
    screen = first;
    script = new Interpreter(this::commands, Disk::readScript, scriptOutput);
  }

  /** A bad command in the script is thrown from {@link #tick}. */
  public void runScript(String file) {
    script.exec(file);
  }

  /** Has the loop's thread do something before its next tick. Safe on any thread. */
  public void request(Runnable task) {
    requests.add(task);
  }

  public Screen screen() {
    return screen;
  }

  /** Forces another screen on the window. */
  public void show(Screen next) {
    screen.abandon();
    screen = next;
  }

  /** Lays a screen over the current one, which it will return to. */
  public void cover(UnaryOperator<Screen> cover) {
    screen = cover.apply(screen);
  }

  public void tick(Input input) {
    for (Runnable task = requests.poll(); task != null; task = requests.poll()) {
      task.run();
    }
    script.advance();
    if (script.takeQuit()) {
      cabinet.host().quit();
    }
    cabinet.backdrop().tick();
    cabinet.notices().tick();
    screen = screen.tick(input);
  }

  public void draw(Frame frame) {
    frame.begin();
    screen.draw(frame);
    cabinet.notices().draw(frame);
  }

  /** Stores whatever is still unsaved. */
  public void close() {
    screen.abandon();
  }

  private List<Command> commands() {
    List<Command> commands =
        new ArrayList<>(screen.session().map(SessionCommands::of).orElse(List.of()));
    commands.add(SessionCommands.screenshot(this::draw));
    return commands;
  }
}
