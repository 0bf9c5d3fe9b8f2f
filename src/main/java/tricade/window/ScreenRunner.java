package tricade.window;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.console.Interpreter;
import tricade.core.BadInput;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.screen.DropConsole;
import tricade.screen.Navigator;
import tricade.screen.SaveFailedScreen;
import tricade.screen.Screen;
import tricade.screen.Services;
import tricade.store.Disk;

/**
 * Ticks and draws the current screen, with the console and notices over it. The loop calls this and
 * nothing else.
 */
public final class ScreenRunner {
  private static final int SETTLE_TICKS = Ticks.of(0.5);

  private final Services services;
  private final Navigator navigator;
  private final Interpreter script;
  private final DropConsole console;
  private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();

  /** The screen that was last told that the console is open over it. */
  private @Nullable Screen underConsole;

  private int quietTicks;

  /** A start-up script's output goes to the consumer, as well as to the console. */
  public ScreenRunner(Services services, Navigator navigator, Consumer<String> scriptOutput) {
    this.services = services;
    this.navigator = navigator;
    WindowCommands commands = new WindowCommands(services, navigator, this::draw);
    console = new DropConsole(services, commands::all);
    script = new Interpreter(commands::all, Disk::readScript, scriptOutput.andThen(console::print));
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
    return navigator.current();
  }

  public DropConsole console() {
    return console;
  }

  public void tick(Input input) {
    boolean quiet =
        screen().still()
            && requests.isEmpty()
            && input.strokes().isEmpty()
            && !input.pointer().moved()
            && !input.pointer().clicked()
            && !console.isOpen()
            && services.notices().waiting().isEmpty();
    quietTicks = quiet ? Math.min(quietTicks + 1, SETTLE_TICKS) : 0;
    for (Runnable task = requests.poll(); task != null; task = requests.poll()) {
      task.run();
    }
    boolean toggles =
        (!screen().capturesKeys() && services.bindings().togglesConsole(input))
            || (console.isOpen() && input.asks(Nav.BACK));
    if (toggles) {
      console.toggle();
      services.sounds().playMenu("console");
    }
    followConsole();
    quietTicks = script.advance() ? 0 : quietTicks;
    if (console.tick(toggles ? Input.NONE : input)) {
      quit();
    }
    if (script.takeQuit()) {
      // A script cannot answer a question, so what fails to save is reported as the program ends.
      services.host().exit();
    }
    services.backdrop().tick();
    if (services.notices().tick()) {
      services.sounds().playMenu("notice");
    }
    tickScreen(input, toggles || console.isOpen());
  }

  /** The player wants to leave. */
  public void quit() {
    SaveFailedScreen.saveAndExit(services, navigator);
    if (screen() instanceof SaveFailedScreen && console.isOpen()) {
      console.toggle();
      underConsole = null;
    }
  }

  /** Whether the picture can have changed lately. */
  public boolean moving() {
    return quietTicks < SETTLE_TICKS;
  }

  /** The music waits while the window cannot be seen. */
  public void chooseMusic(boolean windowSeen) {
    services.sounds().chooseMusic(screen().heard(), !windowSeen);
  }

  boolean wholePixels() {
    return services.settings().wholePixels;
  }

  public void draw(Frame frame) {
    frame.begin(services.settings().scanlines);
    screen().draw(frame);
    console.draw(frame);
    services.notices().draw(frame);
  }

  /** After a fault: to the menu, saving what the broken screen still can. */
  public void recover() {
    Screen broken = screen();
    navigator.showMenu();
    request(
        () -> {
          broken.save();
          navigator.showMenu();
        });
  }

  /** Stores whatever is still unsaved, and returns a line for each thing that could not be. */
  public List<String> close() {
    return services.saveAll(screen());
  }

  private void followConsole() {
    if (console.isOpen() && !screen().equals(underConsole)) {
      underConsole = screen();
      underConsole.consoleToggled(true);
    } else if (!console.isOpen() && underConsole != null) {
      underConsole = null;
      screen().consoleToggled(false);
    }
  }

  /** Under the console a menu goes on moving, but a run stands still. */
  private void tickScreen(Input input, boolean covered) {
    if (!covered && !screen().inPlay()) {
      services.sounds().playMenuSounds(input);
    }
    if (!covered || !screen().inPlay() || input.interrupted()) {
      try {
        screen().tick(covered ? input.onlyInterruption() : input);
      } catch (BadInput e) {
        services.notices().post(e.getMessage());
      }
    }
  }
}
