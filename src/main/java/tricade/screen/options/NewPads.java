package tricade.screen.options;

import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import tricade.input.Input;
import tricade.input.PadState;
import tricade.screen.Navigator;
import tricade.screen.Screen;

/** Notices the first press of a pad whose buttons we cannot guess, and has it set up. */
public final class NewPads {
  private final Navigator navigator;
  private final Function<PadState, Screen> setUp;

  /** Each make is asked about once a launch at most. */
  private final Set<String> asked = new HashSet<>();

  public NewPads(Navigator navigator, Function<PadState, Screen> setUp) {
    this.navigator = navigator;
    this.setUp = setUp;
  }

  /** Says whether it has opened the set-up, for which the press was then meant. */
  public boolean opensSetUp(Input input) {
    for (PadState pad : input.pads()) {
      if (!pad.known()
          && !pad.controls().isEmpty()
          && asked.add(pad.name())
          && !navigator.current().capturesKeys()) {
        navigator.show(navigator.current().interrupted());
        navigator.show(setUp.apply(pad));
        return true;
      }
    }
    return false;
  }
}
