package tricade.screen;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.ui.Widgets;

/** A game's controls at a glance. */
public final class ControlsCard {

  private static final int SPACING = 14;

  private ControlsCard() {}

  public static void draw(Frame frame, Game game, Bindings bindings, int top) {
    List<Bindings.Slot> slots =
        Bindings.slots(game).stream().filter(slot -> !slot.equals(Bindings.CONSOLE)).toList();
    List<String> pad =
        slots.stream()
            .map(slot -> bindings.describe(slot, true).replaceFirst("PAD (?=\\D)", ""))
            .toList();
    int[] widths =
        IntStream.range(0, slots.size())
            .map(
                i ->
                    SPACING
                        + Stream.of(
                                slots.get(i).label(),
                                bindings.describe(slots.get(i), false),
                                pad.get(i))
                            .mapToInt(PixelFont::width)
                            .max()
                            .orElse(0))
            .toArray();
    int width = Arrays.stream(widths).sum();
    int x = Widgets.CENTRE - width / 2;
    Widgets.panel(frame, new Box(x - 2, top, width + 4, 42), game.colour());
    for (int i = 0; i < slots.size(); i++) {
      Widgets.caption(
          frame,
          slots.get(i).label(),
          bindings.describe(slots.get(i), false),
          x + widths[i] / 2,
          top + 3);
      PixelFont.centred(frame, pad.get(i), x + widths[i] / 2, top + 25, Palette.GREY);
      x += widths[i];
    }
  }
}
