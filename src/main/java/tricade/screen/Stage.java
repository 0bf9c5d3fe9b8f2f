package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import tricade.console.Interpreter;
import tricade.core.BadInput;
import tricade.core.Command;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.input.Stick;
import tricade.store.Disk;

/** The current screen and what lies over it. The loop calls this and nothing else. */
public final class Stage {
  private static final List<String> NEED_A_GAME =
      List.of(
          "level", "set", "get", "vars", "give", "spawn", "hold", "release", "tap", "bot",
          "status");

  private static final int SETTLE_TICKS = Ticks.of(0.5);

  private final Cabinet cabinet;
  private final Interpreter script;
  private final DropConsole console;
  private final Queue<Runnable> requests = new ConcurrentLinkedQueue<>();
  private Screen screen;
  private int quietTicks;

  /** A start-up script's output goes to the consumer, as well as to the console. */
  public Stage(Cabinet cabinet, Screen first, Consumer<String> scriptOutput) {
    this.cabinet = cabinet;
    screen = first;
    console = new DropConsole(cabinet, this::commands);
    script =
        new Interpreter(this::commands, Disk::readScript, scriptOutput.andThen(console::print));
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

  public DropConsole console() {
    return console;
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
    boolean quiet =
        screen.still()
            && requests.isEmpty()
            && input.strokes().isEmpty()
            && !input.pointer().moved()
            && !input.pointer().clicked()
            && !console.isOpen()
            && cabinet.notices().waiting().isEmpty();
    quietTicks = quiet ? Math.min(quietTicks + 1, SETTLE_TICKS) : 0;
    for (Runnable task = requests.poll(); task != null; task = requests.poll()) {
      task.run();
    }
    boolean toggles =
        (!screen.capturesKeys() && cabinet.bindings().togglesConsole(input))
            || (console.isOpen() && input.asks(Nav.BACK));
    if (toggles) {
      console.toggle();
      cabinet.sounds().menu("console");
    }
    if (screen.inPlay()) {
      screen.session().ifPresent(session -> session.setPaused(console.isOpen()));
    }
    quietTicks = script.advance() ? 0 : quietTicks;
    boolean quit = console.tick(toggles ? Input.NONE : input);
    if (script.takeQuit() || quit) {
      cabinet.host().quit();
    }
    cabinet.backdrop().tick();
    if (cabinet.notices().tick()) {
      cabinet.sounds().menu("notice");
    }
    tickScreen(input, toggles || console.isOpen());
  }

  /** Whether the picture can have changed lately. */
  public boolean moving() {
    return quietTicks < SETTLE_TICKS;
  }

  /** Says whether the window can be seen; if not, the music waits. */
  public void accompany(boolean seen) {
    cabinet.sounds().accompany(screen.session(), !seen);
  }

  public void draw(Frame frame) {
    frame.begin(cabinet.settings().scanlines);
    screen.draw(frame);
    console.draw(frame);
    cabinet.notices().draw(frame);
  }

  /** After a fault: to the menu, storing what the broken screen still can. */
  public void recover() {
    Screen broken = screen;
    screen = cabinet.menu();
    request(broken::abandon);
  }

  /** Stores whatever is still unsaved. */
  public void close() {
    screen.abandon();
    console.saveHistory();
    cabinet.saveSettings();
  }

  /** Under the console a menu goes on moving, but a run stands still. */
  private void tickScreen(Input input, boolean covered) {
    if (!covered && !screen.inPlay()) {
      cabinet.sounds().answer(input);
    }
    if (!covered || !screen.inPlay() || input.interrupted()) {
      try {
        screen =
            screen.tick(
                covered
                    ? new Input(
                        List.of(), Set.of(), Pointer.AWAY, Stick.CENTRED, input.interrupted())
                    : input);
      } catch (BadInput e) {
        cabinet.notices().post(e.getMessage());
      }
    }
  }

  private List<Command> commands() {
    List<Command> commands =
        new ArrayList<>(screen.session().map(SessionCommands::of).orElseGet(Stage::withoutGame));
    commands.add(SessionCommands.screenshot(this::draw));
    commands.add(
        Command.withText(
            "play",
            "GAME",
            "Starts a new run",
            () -> cabinet.games().stream().map(Game::id).toList(),
            id -> {
              Game game = Ids.find(id, "game", cabinet.games(), Game::id);
              return () -> {
                show(cabinet.play(game, cabinet.setup(game)));
                return "";
              };
            }));
    return commands;
  }

  private static List<Command> withoutGame() {
    return NEED_A_GAME.stream()
        .map(
            name ->
                new Command(
                    name,
                    "",
                    "Needs a game",
                    List::of,
                    words -> () -> "No game is running; 'play GAME' starts one."))
        .toList();
  }
}
