package tricade.testing;

import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.util.function.BooleanSupplier;
import javax.swing.JDialog;
import javax.swing.JOptionPane;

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

  /** The question on screen, once the window manager has put it in its place. */
  public static org.assertj.swing.fixture.JOptionPaneFixture dialog(
      org.assertj.swing.core.Robot robot) {
    await(
        "a dialog has the keyboard",
        () ->
            KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow()
                    instanceof JDialog dialog
                && dialog.isShowing());
    robot.waitForIdle();
    return new org.assertj.swing.fixture.JOptionPaneFixture(
        robot,
        robot
            .finder()
            .findByType(
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusedWindow(),
                JOptionPane.class));
  }

  /** Waits for something that another thread or process is about to do. */
  public static void await(String what, BooleanSupplier condition) {
    org.assertj.swing.timing.Pause.pause(
        new org.assertj.swing.timing.Condition(what) {
          @Override
          public boolean test() {
            return condition.getAsBoolean();
          }
        },
        20_000);
  }
}
