package tricade.window;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.console.Interpreter;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.gfx.Frame;
import tricade.gfx.Look;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.play.achievement.Achievements;
import tricade.screen.DropConsole;
import tricade.screen.Exit;
import tricade.screen.Navigator;
import tricade.screen.SaveFailedScreen;
import tricade.screen.Screen;
import tricade.screen.Sounds;
import tricade.screen.achievements.Announcer;
import tricade.screen.controls.Bindings;
import tricade.screen.options.NewPads;
import tricade.store.ConsoleHistory;
import tricade.store.Disk;
import tricade.store.Settings;
import tricade.ui.Backdrop;
import tricade.ui.Notices;

/**
 * Ticks and draws the current screen, with the console and notices over it. The loop calls this and
 * nothing else.
 */
public final class ScreenRunner {

  private final Navigator navigator;
  private final Exit exit;
  private final Bindings bindings;
  private final Sounds sounds;
  private final Settings settings;
  private final Notices notices;
  private final Backdrop backdrop;
  private final NewPads newPads;
  private final Achievements achievements;
  private final Announcer announcer;
  private final Interpreter script;
  private final DropConsole console;
  private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();

  /** The screen that was last told that the console is open over it. */
  private @Nullable Screen underConsole;

  private final FramePace pace = new FramePace();

  /** A start-up script's output goes to the consumer, as well as to the console. */
  public ScreenRunner(
      Navigator navigator,
      Exit exit,
      Bindings bindings,
      Sounds sounds,
      Settings settings,
      Notices notices,
      Backdrop backdrop,
      WindowCommands windowCommands,
      NewPads newPads,
      Achievements achievements,
      ConsoleHistory history,
      Consumer<String> scriptOutput) {
    this.navigator = navigator;
    this.exit = exit;
    this.bindings = bindings;
    this.sounds = sounds;
    this.settings = settings;
    this.notices = notices;
    this.backdrop = backdrop;
    this.newPads = newPads;
    this.achievements = achievements;
    announcer = new Announcer(achievements, sounds);
    Supplier<List<Command>> commands = () -> windowCommands.all(this::draw);
    console = new DropConsole(history, commands);
    script = new Interpreter(commands, Disk::readScript, scriptOutput.andThen(console::print));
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

  public void tick(Input all) {
    bindings.follow(all);
    Input input = newPads.opensSetUp(all) ? all.withoutPadKeys() : all;
    boolean quiet =
        requests.isEmpty()
            && input.strokes().isEmpty()
            && !input.pointer().moved()
            && !input.pointer().clicked()
            && input.pointer().wheel() == 0
            && !console.isOpen()
            && notices.waiting().isEmpty();
    Screen before = screen();
    for (Runnable task = requests.poll(); task != null; task = requests.poll()) {
      task.run();
    }
    boolean toggles =
        (!screen().capturesKeys() && bindings.togglesConsole(input))
            || (console.isOpen() && input.asks(Nav.BACK));
    if (toggles) {
      console.toggle();
      sounds.playMenu("console");
    }
    followConsole();
    quiet &= !script.advance();
    if (console.tick(toggles ? Input.NONE : input)) {
      quit();
    }
    if (script.takeQuit()) {
      // A script cannot answer a question.
      exit.quitAnyway();
    }
    backdrop.tick();
    if (notices.tick()) {
      sounds.playMenu("notice");
    }
    tickScreen(input, toggles || console.isOpen());
    quiet &= !announcer.tick(screen());
    pace.tick(quiet && screen().equals(before));
  }

  /** The player wants to leave. */
  public void quit() {
    exit.saveAndQuit();
    if (screen() instanceof SaveFailedScreen && console.isOpen()) {
      console.toggle();
      underConsole = null;
    }
  }

  /** Whether it is time to draw, in a window that has the focus or not. */
  public boolean frameIsDue(boolean focused) {
    return pace.frameIsDue(screen(), focused);
  }

  /** The music waits while the window cannot be seen. */
  public void chooseMusic(boolean windowSeen) {
    sounds.chooseMusic(screen().heard(), !windowSeen);
  }

  boolean wholePixels() {
    return settings.wholePixels;
  }

  public void draw(Frame frame) {
    pace.drawn();
    frame.begin(settings.scanlines);
    frame.setLook(new Look(settings.plainBackground, settings.shakes(), !settings.reducedFlashes));
    frame.setSkins(achievements.looks());
    screen().draw(frame);
    announcer.draw(frame, screen());
    console.draw(frame);
    notices.draw(frame);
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
    screen().hidden();
    return exit.saveAll();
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
      sounds.playMenuSounds(input);
    }
    if (!covered || !screen().inPlay() || input.interrupted()) {
      try {
        screen().tick(covered ? input.onlyInterruption() : input);
      } catch (BadInput e) {
        notices.post(e.getLocalizedMessage());
      }
    }
  }
}
