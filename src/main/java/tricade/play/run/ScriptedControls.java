package tricade.play.run;

import java.util.EnumSet;
import java.util.Set;
import tricade.core.Action;
import tricade.core.Controls;

/** The actions that {@code hold} and {@code tap} have put down. */
public final class ScriptedControls {
  private final Set<Action> held = EnumSet.noneOf(Action.class);
  private final Set<Action> fresh = EnumSet.noneOf(Action.class);

  public void hold(Action action) {
    if (held.add(action)) {
      fresh.add(action);
    }
  }

  public void release(Action action) {
    if (held.remove(action)) {
      fresh.remove(action);
    }
  }

  public void tap(Action action) {
    fresh.add(action);
  }

  Controls take() {
    boolean firePressed = fresh.contains(Action.FIRE);
    boolean special = fresh.contains(Action.SPECIAL);
    fresh.addAll(held);
    Controls controls = Controls.of(fresh, firePressed).withSpecial(special);
    fresh.clear();
    return controls;
  }
}
