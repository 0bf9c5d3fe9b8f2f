package tricade.screen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.input.Device;
import tricade.input.PadState;

/**
 * Whether a second player has joined, and with what. They stay until they leave or the program
 * ends.
 */
public final class SecondPlayer {
  private @Nullable Device device;

  public boolean joined() {
    return device != null;
  }

  public void join(Device own) {
    device = own;
  }

  public void leave() {
    device = null;
  }

  /**
   * A team's run can be continued with nobody joined: then the second has the second pad, or else
   * the left keys.
   */
  public Device device(List<PadState> pads) {
    return device != null
        ? device
        : pads.size() > 1 ? new Device.Gamepad(pads.get(1).id()) : new Device.Keys();
  }

  public static String describe(Device device) {
    return device instanceof Device.Gamepad pad
        ? pad.id()
        : device instanceof Device.Mouse ? "the mouse" : "W A S D, F fires, G bombs";
  }
}
