package tricade.testing;

import java.awt.GraphicsEnvironment;
import java.util.function.BooleanSupplier;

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
