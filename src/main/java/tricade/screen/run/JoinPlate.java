package tricade.screen.run;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.core.Action;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Device;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.screen.Bindings;
import tricade.screen.SecondPlayer;
import tricade.ui.Widgets;

/** The plate at which a second player joins, by pressing fire on a device that is free. */
public final class JoinPlate {
  private static final Box BOX = new Box(7, 318, 520, 23);

  private final SecondPlayer second;
  private final Bindings bindings;

  /**
   * The pad that opened the screen is the first player's; empty if none did, and null until that is
   * known.
   */
  private @Nullable String firstPad;

  private List<PadState> padsBefore = List.of();
  private int age;

  public JoinPlate(SecondPlayer second, Bindings bindings) {
    this.second = second;
    this.bindings = bindings;
  }

  /** Returns the input without whatever joined or left, which is not meant for the menu. */
  public Input tick(Input input) {
    age++;
    List<PadState> before = padsBefore;
    padsBefore = input.pads();
    if (firstPad == null) {
      firstPad =
          input.pads().stream()
              .filter(pad -> !pad.held().isEmpty())
              .map(PadState::id)
              .findFirst()
              .orElse("");
      return input;
    }
    if (input.pressedAny(Device.LEFT_KEYS.keysOf(Action.FIRE))) {
      toggle(new Device.Keys(), input);
      return Input.NONE;
    } else if (input.pointer().clicked()
        && BOX.contains(input.pointer().artX(), input.pointer().artY())) {
      if (second.joined()) {
        second.leave();
      } else {
        second.join(new Device.Mouse());
      }
      return Input.NONE;
    }
    for (PadState pad : input.pads()) {
      Device device = new Device.Gamepad(pad.id());
      List<Integer> pressed = pad.pressedSince(before);
      boolean own = second.joined() && second.device(input.pads()).equals(device);
      if (own && pressed.contains(PadKey.EAST)) {
        second.leave();
        return Input.NONE;
      } else if (!second.joined() && !pad.id().equals(firstPad) && pressed.contains(PadKey.SOUTH)) {
        second.join(device);
        return Input.NONE;
      }
    }
    return input;
  }

  public void draw(Frame frame) {
    Widgets.panel(frame, BOX, second.joined() ? Widgets.playerColour(1) : Palette.STEEL);
    Device device = second.device(padsBefore);
    PixelFont.left(
        frame,
        "2UP",
        BOX.x() + 8,
        BOX.y() + 4,
        second.joined() || age / 30 % 2 == 0 ? Widgets.playerColour(1) : Palette.GREY);
    String leave =
        device instanceof Device.Keys
            ? "F"
            : device instanceof Device.Mouse ? "a click here" : bindings.label(PadKey.EAST);
    PixelFont.left(
        frame,
        second.joined()
            ? "Joined with "
                + PixelFont.fit(SecondPlayer.describe(device), 250)
                + " • "
                + leave
                + " leaves"
            : "To join, press F, click here"
                + (bindings.padIsThere()
                    ? ", or press " + bindings.label(PadKey.SOUTH) + " on a free pad"
                    : ", or plug in a pad"),
        BOX.x() + 42,
        BOX.y() + 4,
        second.joined() ? Palette.WHITE : Palette.SILVER);
  }

  private void toggle(Device device, Input input) {
    if (second.joined() && second.device(input.pads()).equals(device)) {
      second.leave();
    } else {
      second.join(device);
    }
  }
}
