package tricade.app;

import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_C;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_D;
import static java.awt.event.KeyEvent.VK_DELETE;
import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_E;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_F;
import static java.awt.event.KeyEvent.VK_F1;
import static java.awt.event.KeyEvent.VK_F11;
import static java.awt.event.KeyEvent.VK_F3;
import static java.awt.event.KeyEvent.VK_F5;
import static java.awt.event.KeyEvent.VK_F7;
import static java.awt.event.KeyEvent.VK_L;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_O;
import static java.awt.event.KeyEvent.VK_P;
import static java.awt.event.KeyEvent.VK_R;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_S;
import static java.awt.event.KeyEvent.VK_SPACE;
import static java.awt.event.KeyEvent.VK_T;
import static java.awt.event.KeyEvent.VK_UP;
import static java.awt.event.KeyEvent.VK_V;
import static java.awt.event.KeyEvent.VK_W;
import static java.awt.event.KeyEvent.VK_X;
import static java.awt.event.KeyEvent.VK_Y;
import static java.awt.event.KeyEvent.VK_Z;

import java.awt.AWTException;
import java.awt.FileDialog;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.swing.JDialog;
import javax.swing.JFileChooser;
import javax.swing.SwingUtilities;
import tricade.arcade.Arcade;
import tricade.core.Rng;
import tricade.store.Disk;
import tricade.testing.FakePad;
import tricade.window.ScreenRunner;

/** Random keys, clicks, screen changes and replugs on the real windows. */
final class Monkey {
  private static final List<Integer> KEYS =
      List.of(
          VK_LEFT,
          VK_RIGHT,
          VK_UP,
          VK_DOWN,
          VK_LEFT,
          VK_RIGHT,
          VK_UP,
          VK_DOWN,
          VK_SPACE,
          VK_SPACE,
          VK_ENTER,
          VK_ESCAPE,
          VK_A,
          VK_D,
          VK_S,
          VK_W,
          VK_P,
          VK_R,
          VK_O,
          VK_F,
          VK_L,
          VK_E,
          VK_X,
          VK_BACK_SPACE,
          VK_DELETE,
          VK_F3,
          VK_F5,
          VK_F7);
  private static final List<Integer> SHORTCUTS =
      List.of(VK_Z, VK_Y, VK_C, VK_V, VK_X, VK_A, VK_S, VK_T, VK_D, VK_W, VK_W, VK_F);
  private static final List<String> COMMANDS =
      List.of(
          "play bricks; bot on",
          "play invaders; bot on",
          "play blaster; bot on",
          "play bricks",
          "play invaders; set mode siege",
          "play blaster; set mode endless; level 9",
          "play bricks; level 33; bot on",
          "play bricks; level sampler; bot on; give multiball",
          "play blaster; level 3; spawn dreadnought",
          "play blaster; set mode voyage; set players 2; bot on",
          "play invaders; set mode onslaught; level 5; bot on",
          "play bricks; set players 2",
          "play blaster; set mode daily");

  /** Each with the levels that between them show all its terrains, skies or planets. */
  private static final Map<String, List<Integer>> PLACES =
      Map.of(
          "blaster; set mode voyage",
          List.of(1, 2, 3, 4, 5),
          "blaster; set mode endless",
          List.of(1, 2, 3),
          "invaders; set mode onslaught",
          List.of(1, 6, 11, 16),
          "invaders",
          List.of(3, 5, 7, 9));

  private final Robot robot;
  private final Arcade arcade;
  private final FakePad pad;
  private int scripts;
  private final Rng rng = new Rng(14);

  Monkey(Arcade arcade, FakePad pad) throws AWTException {
    this.arcade = arcade;
    this.pad = pad;
    robot = new Robot();
    robot.setAutoDelay(4);
  }

  /** Visits every scene once, so that what is loaded only once is not taken for a leak. */
  void warmUp() {
    arcade.host().openEditor(null);
    for (String commands : COMMANDS) {
      runToTheEnd(commands + "; wait 12");
    }
    PLACES.forEach(
        (game, levels) -> {
          runToTheEnd(
              "play "
                  + game
                  + levels.stream()
                      .map(level -> "; level " + level + "; wait 12")
                      .collect(Collectors.joining()));
        });
  }

  /** On a busy machine a script lags behind, and fails if another, or a key, leaves its run. */
  private void runToTheEnd(String commands) {
    Path last = arcade.wiring().files().home().file(scripts + ".png");
    runScript(commands + "; screenshot " + last);
    while (Files.notExists(last)) {
      robot.delay(50);
    }
  }

  /** Leaves the program in the same state each time: in a window, on the menu. */
  void rest() {
    ScreenRunner runner = arcade.runner();
    runner.request(() -> arcade.host().setFullscreen(false));
    robot.delay(200);
    // The picture of a 3D scene is kept at the size it last had.
    runScript("play invaders");
    robot.delay(200);
    CompletableFuture.runAsync(arcade.navigator()::showMenu, runner::request).join();
    robot.delay(100);
  }

  void act() {
    Window focused = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow();
    if (closeFileDialogs()) {
      return;
    }
    int roll = rng.below(400);
    if (focused == null || roll < 3) {
      Arrays.stream(Window.getWindows())
          .filter(window -> window.isShowing() && window.getOwner() == null)
          .findFirst()
          .ifPresent(window -> SwingUtilities.invokeLater(window::toFront));
    } else if (roll < 5) {
      arcade.host().openEditor(null);
    } else if (roll < 9) {
      changeScreen();
    } else if (roll < 12) {
      chord(VK_F11);
    } else if (roll < 15) {
      chord(VK_F1);
    } else if (roll < 45) {
      usePad();
    } else if (roll < 65) {
      chord(VK_CONTROL, rng.pick(SHORTCUTS));
    } else if (roll < 150) {
      drag(focused);
    } else {
      chord(rng.pick(KEYS));
    }
    robot.delay(25);
  }

  /** Random input must not wander through the file system. */
  private static boolean closeFileDialogs() {
    List<Window> choosers =
        Arrays.stream(Window.getWindows())
            .filter(Window::isShowing)
            .filter(
                window ->
                    window instanceof FileDialog
                        || (window instanceof JDialog dialog
                            && Arrays.stream(dialog.getContentPane().getComponents())
                                .anyMatch(JFileChooser.class::isInstance)))
            .toList();
    choosers.forEach(window -> SwingUtilities.invokeLater(() -> window.setVisible(false)));
    return !choosers.isEmpty();
  }

  private void changeScreen() {
    ScreenRunner runner = arcade.runner();
    if (rng.chance(0.3)) {
      runner.request(
          () -> {
            runner.screen().save();
            arcade.navigator().showMenu();
          });
    } else {
      runScript(rng.pick(COMMANDS));
    }
  }

  private void runScript(String commands) {
    Path script = arcade.wiring().files().home().file("script" + scripts++);
    Disk.write(script, commands);
    arcade.runner().request(() -> arcade.runner().runScript(script.toString()));
  }

  private void usePad() {
    if (!Files.exists(pad.device())) {
      pad.plug();
    } else if (rng.chance(0.08)) {
      pad.unplug();
    } else if (rng.chance(0.5)) {
      pad.button(rng.pick(List.of(FakePad.A, FakePad.B, FakePad.START)), rng.chance(0.4));
    } else {
      pad.axis(FakePad.STICK_X, rng.chance(0.5) ? 0 : rng.below(65535) - 32767);
    }
  }

  private void drag(Window window) {
    Rectangle area = window.getBounds();
    int button = rng.chance(0.85) ? InputEvent.BUTTON1_DOWN_MASK : InputEvent.BUTTON3_DOWN_MASK;
    int x = area.x + 8 + rng.below(Math.max(1, area.width - 56));
    int y = area.y + 30 + rng.below(Math.max(1, area.height - 80));
    robot.mouseMove(x, y);
    robot.mousePress(button);
    robot.mouseMove(x + rng.below(2) * rng.below(40), y + rng.below(2) * rng.below(40));
    robot.mouseRelease(button);
  }

  private void chord(int... keys) {
    Arrays.stream(keys).forEach(robot::keyPress);
    robot.delay(rng.below(40));
    Arrays.stream(keys).forEach(robot::keyRelease);
  }
}
