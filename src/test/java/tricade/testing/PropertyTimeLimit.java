package tricade.testing;

import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Gives jqwik's properties the time limit that JUnit's tests have. A property cannot be moved to
 * another thread, so one that hangs ends the whole test process, after saying where it stood.
 */
public final class PropertyTimeLimit implements AroundPropertyHook {
  private static final long LIMIT_MILLIS = TimeUnit.MINUTES.toMillis(3);

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    Thread tester = Thread.currentThread();
    Timer timer = new Timer(true);
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            Error where = new AssertionError(context.extendedLabel() + " is over its time limit");
            where.setStackTrace(tester.getStackTrace());
            where.printStackTrace();
            Runtime.getRuntime().halt(1);
          }
        },
        LIMIT_MILLIS);
    try {
      return property.execute();
    } finally {
      timer.cancel();
    }
  }
}
