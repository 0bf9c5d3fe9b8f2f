package tricade.screen.controls;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.input.Device;
import tricade.input.PadState;

/**
 * Whether a friend has joined, with what, and on which side. 1UP is always the left side of the
 * field and 2UP the right, whoever sits there. A friend stays until they leave or the program ends.
 */
public final class Seats {
  private @Nullable Device device;
  private boolean swapped;

  public boolean joined() {
    return device != null;
  }

  public void join(Device own) {
    device = own;
    swapped = false;
  }

  public void leave() {
    device = null;
  }

  public void swapSides() {
    swapped = !swapped;
  }

  /**
   * A team's run can be continued with nobody joined: then the friend has the second pad, or else
   * keys.
   */
  public Device device(List<PadState> pads) {
    return device != null
        ? device
        : pads.size() > 1 ? new Device.Gamepad(pads.get(1).id()) : new Device.Keys();
  }

  /** From 0 for the left: the side on which the friend sits, unless the two have swapped. */
  public int friendsSide(boolean sitsLeft) {
    return sitsLeft != swapped ? 0 : 1;
  }

  /** Hands the friend the next of keys, mouse and pads. The sides follow the seats again. */
  public void changeDevice(List<PadState> pads) {
    List<Device> all = new ArrayList<>(List.of(new Device.Keys(), new Device.Mouse()));
    pads.forEach(pad -> all.add(new Device.Gamepad(pad.id())));

    join(all.get((all.indexOf(device(pads)) + 1) % all.size()));
  }
}
