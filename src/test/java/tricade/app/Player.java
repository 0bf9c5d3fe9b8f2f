package tricade.app;

import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.UnaryOperator;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import tricade.arcade.HomeFiles;
import tricade.arcade.Wiring;
import tricade.audio.Mixer;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.InputQueue;
import tricade.input.Pointer;
import tricade.input.Stick;
import tricade.input.Stroke;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.replay.ReplayScreen;
import tricade.screen.run.RunLauncher;
import tricade.store.Home;
import tricade.testing.Console;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.window.ScreenRunner;

/** A player without a window: keys go in, and every frame is drawn. */
final class Player implements Host {
  final InputQueue input = new InputQueue();
  final Mixer mixer = new Mixer(() -> 0);
  final Frame frame = new Frame();
  final Wiring wiring;
  final HomeFiles files;
  final Navigator navigator;
  final RunLauncher launcher;
  final ScreenRunner runner;
  final List<Path> shownFolders = new ArrayList<>();
  boolean hasQuit;

  /** How often the write queue has been given work, or waited for. */
  int writerTasks;

  Player(Path folder) {
    Home home = new Home(folder);
    // Writes happen at once, so a test can drop a player to stand for a kill.
    wiring = new Wiring(Games.all(home), home, this, mixer, input, this::write, line -> {});
    files = wiring.files();
    navigator = wiring.navigator();
    launcher = wiring.launcher();
    runner = wiring.runner();
    navigator.showMenu();
  }

  private void write(Runnable task) {
    writerTasks++;
    task.run();
  }

  @Override
  public void exit() {
    hasQuit = true;
  }

  @Override
  public Optional<String> soundProblem() {
    return Optional.empty();
  }

  @Override
  public void showWindow() {}

  @Override
  public void openEditor(Parsed<?> level) {
    throw new AssertionError("there is no window to open the editor in");
  }

  @Override
  public void showFolder(Path folder) {
    shownFolders.add(folder);
  }

  @Override
  public void importPack(Path file) {
    throw new AssertionError("there is no window to choose a file in");
  }

  @Override
  public void setFullscreen(boolean on) {
    files.settings().fullscreen = on;
  }

  Player command(String line) {
    return type(line).press(KeyEvent.VK_ENTER);
  }

  @Override
  public void lookForPads() {}

  Player start(String id) {
    return start(id, setup -> setup);
  }

  /** Starts a run as the command line does, without asking about saved ones. */
  Player start(String id, UnaryOperator<Setup> change) {
    Game game = wiring.game(id);
    launcher.startUnasked(game, change.apply(wiring.setups().of(game).withSeed(1)));
    return this;
  }

  /** Starts Bricks on a pack of those levels, at that round. */
  Player startBricks(int round, Level... levels) {
    return start(
        "bricks",
        setup -> setup.withLevels(Pack.of(LevelType.LEVELS, "Test", List.of(levels)), round));
  }

  Player choose(String label) {
    return choose(label, 0);
  }

  /** Clicks the button of that label, passing over so many others of the same. */
  Player choose(String label, int skipped) {
    Box box =
        buttons().stream()
            .filter(button -> button.label().equals(label))
            .skip(skipped)
            .findFirst()
            .orElseThrow(() -> new AssertionError(screen() + " has no button " + label))
            .box();
    tick(41);
    input.pointerAt(2 * box.centreX(), 2 * box.centreY());
    input.button(true);
    input.button(false);
    return tick(1);
  }

  String focused() {
    return buttons().get(buttonsOfScreen().focus()).label();
  }

  List<Button> buttons() {
    return buttonsOfScreen().all();
  }

  Buttons buttonsOfScreen() {
    Screen screen = runner.screen();
    return (Buttons)
        field(screen instanceof ReplayScreen ? field(screen, "bar") : screen, "buttons");
  }

  static Object field(Object owner, String name) {
    return ReflectionSupport.tryToReadFieldValue(
            ReflectionSupport.findFields(
                    owner.getClass(),
                    field -> field.getName().equals(name),
                    HierarchyTraversalMode.BOTTOM_UP)
                .get(0),
            owner)
        .getOrThrow(IllegalStateException::new);
  }

  /** Lets the bot play through the controls, which is no change from the console. */
  Player playWell(int ticks) {
    Session session = session();
    Bot bot = session.bot();
    for (int i = 0; i < ticks && !session.ended(); i++) {
      Controls controls = bot.nextControls();
      Set<Integer> held = new HashSet<>();
      if (controls.fireHeld()) {
        held.add(VK_SPACE);
      }
      runner.tick(
          new Input(
              controls.firePressed() ? List.of(Stroke.Key.of(VK_SPACE)) : List.of(),
              held,
              Pointer.AWAY,
              stickFor(controls),
              false,
              List.of()));
    }
    return this;
  }

  /** Pushes past the dead zone by as much as it takes away. */
  private static Stick stickFor(Controls controls) {
    double reach = Numbers.length(controls.x(), controls.y());
    double scale = reach == 0 ? 0 : (0.2 + 0.75 * reach) / reach;
    return new Stick(controls.x() * scale, controls.y() * scale);
  }

  List<SavedRun> saved(String id) {
    return files.savedRuns().of(wiring.game(id)).stream()
        .flatMap(kept -> files.savedRuns().read(kept).stream())
        .toList();
  }

  Player tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      runner.tick(input.take());
    }
    runner.chooseMusic(true);
    runner.draw(frame);
    return this;
  }

  Player press(int... keys) {
    for (int key : keys) {
      input.keyDown(key, false);
      input.keyUp(key);
      tick(1);
    }
    return this;
  }

  Player type(String text) {
    text.chars()
        .forEach(
            character -> {
              int key = KeyEvent.getExtendedKeyCodeForChar(character);
              input.keyDown(key, false);
              input.typed((char) character);
              input.keyUp(key);
              tick(1);
            });
    return this;
  }

  /** Steers into a corner and serves now and then, until the result shows. */
  Player lose() {
    input.keyDown(KeyEvent.VK_LEFT, false);
    for (int i = 0; i < 60_000 && screen().equals("PlayScreen"); i++) {
      if (i % 600 == 0) {
        type(" ");
      }
      runner.tick(input.take());
    }
    input.keyUp(KeyEvent.VK_LEFT);
    assertThat(screen()).isEqualTo("ResultScreen");
    return this;
  }

  String screen() {
    return runner.screen().getClass().getSimpleName();
  }

  Session session() {
    return runner.screen().session().orElseThrow();
  }

  String status(String key) {
    return Console.value(session().statusLine(), key);
  }

  /** A list of levels reads its packs in the background. */
  static void awaitLevelScans() {
    while (Thread.getAllStackTraces().keySet().stream()
        .anyMatch(thread -> thread.getName().equals("level scan"))) {
      LockSupport.parkNanos(1_000_000);
    }
  }
}
