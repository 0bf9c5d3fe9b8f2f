package tricade.testing;

import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.GuiActionRunner;
import org.assertj.swing.exception.WaitTimedOutError;
import org.assertj.swing.fixture.JOptionPaneFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;

/** The display that window tests run on. */
public final class Desktop {
  private Desktop() {}

  public static boolean missing() {
    if (GraphicsEnvironment.isHeadless()) {
      System.out.println(
          "Skipping window tests: there is no display. Install xvfb and openbox to run them.");
    }
    return GraphicsEnvironment.isHeadless();
  }

  /**
   * A robot each of whose actions returns only when the program has handled it. The library's own
   * waits for Swing's queue alone, which an event has yet to reach on a busy machine.
   */
  public static Robot robot() {
    Robot robot = BasicRobot.robotWithNewAwtHierarchy();
    robot.settings().delayBetweenEvents(0);
    robot.settings().eventPostingDelay(0);
    java.awt.Robot system = GuiActionRunner.execute(() -> new java.awt.Robot());
    InvocationHandler actThenWait =
        (proxy, method, arguments) -> {
          try {
            Object result = method.invoke(robot, arguments);
            if (method.getReturnType() == void.class) {
              system.waitForIdle();
            }
            return result;
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        };
    return (Robot)
        Proxy.newProxyInstance(
            Robot.class.getClassLoader(), new Class<?>[] {Robot.class}, actThenWait);
  }

  /** The question on screen, once the window manager has put it in its place. */
  public static JOptionPaneFixture dialog(Robot robot) {
    await(
        "a dialog has the keyboard",
        () ->
            KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow()
                    instanceof JDialog dialog
                && dialog.isShowing());
    robot.waitForIdle();
    return new JOptionPaneFixture(
        robot,
        robot
            .finder()
            .findByType(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow(),
                JOptionPane.class));
  }

  /** Waits until a value is as wanted. A failure says what it was instead. */
  public static <T> void await(String what, Supplier<T> value, Predicate<T> wanted) {
    try {
      await(what, () -> wanted.test(value.get()));
    } catch (WaitTimedOutError e) {
      throw new AssertionError(e.getMessage() + "; found " + value.get(), e);
    }
  }

  /** Waits for something that another thread or process is about to do. */
  public static void await(String what, BooleanSupplier condition) {
    Pause.pause(
        new Condition(what) {
          @Override
          public boolean test() {
            return condition.getAsBoolean();
          }
        },
        20_000);
  }
}
