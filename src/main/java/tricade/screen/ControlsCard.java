package tricade.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import tricade.core.Action;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Device;
import tricade.input.PadKey;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.run.Session;
import tricade.ui.Widgets;

/** A game's controls at a glance: a column for each action, and a row for each device. */
public final class ControlsCard {
  private static final int SPACING = 14;
  private static final int ROW = 11;

  private ControlsCard() {}

  public static void draw(Frame frame, Game game, Bindings bindings, int top) {
    draw(frame, game, bindings, top, slot -> true, Optional.empty());
  }

  /** With only what the mode of that run has, and without what is a second player's. */
  public static void draw(
      Frame frame, Session run, Bindings bindings, Optional<Device> second, int top) {
    ModeInfo info = run.game().info(run.setup().mode());
    draw(
        frame,
        run.game(),
        bindings,
        top,
        slot ->
            slot.equals(Bindings.REWIND)
                ? info.allows(ModeInfo.Feature.REWIND)
                : !isSpecial(run.game(), slot) || info.allows(ModeInfo.Feature.SPECIAL),
        second);
  }

  private static boolean isSpecial(Game game, Bindings.Slot slot) {
    return slot.label().equals(game.actionLabel(Action.SPECIAL));
  }

  private static void draw(
      Frame frame,
      Game game,
      Bindings bindings,
      int top,
      Predicate<Bindings.Slot> shown,
      Optional<Device> second) {
    boolean keysShared = second.filter(Device.Keys.class::isInstance).isPresent();
    List<List<String>> columns = new ArrayList<>();
    Bindings.slots(game).stream()
        .filter(slot -> !slot.equals(Bindings.CONSOLE) && shown.test(slot))
        .forEach(
            slot ->
                columns.add(
                    List.of(
                        slot.label(),
                        bindings.describe(
                            slot,
                            key ->
                                !PadKey.isPad(key) && !(keysShared && Device.LEFT_KEYS.has(key))),
                        bindings.padIsThere()
                            ? bindings.describe(slot, true).replaceFirst("PAD (?=\\D)", "")
                            : "")));
    int[] widths =
        columns.stream()
            .mapToInt(
                column -> SPACING + column.stream().mapToInt(PixelFont::width).max().orElse(0))
            .toArray();
    String mouse =
        second.isPresent()
            ? "That is 1UP. 2UP has " + PixelFont.fit(SecondPlayer.describe(second.get()), 260)
            : "MOUSE: move to steer, click to "
                + game.actionLabel(Action.FIRE).toLowerCase(Locale.ROOT)
                + (Bindings.slots(game).stream()
                        .anyMatch(slot -> isSpecial(game, slot) && shown.test(slot))
                    ? ", right-click to "
                        + game.actionLabel(Action.SPECIAL).toLowerCase(Locale.ROOT)
                    : "");
    int width = Arrays.stream(widths).sum();
    int rows = bindings.padIsThere() ? 4 : 3;
    int panelWidth = Math.max(width, PixelFont.width(mouse) + SPACING) + 4;
    Widgets.panel(
        frame,
        new Box(Widgets.CENTRE - panelWidth / 2, top, panelWidth, 9 + rows * ROW),
        game.colour());
    int x = Widgets.CENTRE - width / 2;
    for (int i = 0; i < columns.size(); i++) {
      Widgets.caption(
          frame, columns.get(i).get(0), columns.get(i).get(1), x + widths[i] / 2, top + 3);
      PixelFont.centred(
          frame, columns.get(i).get(2), x + widths[i] / 2, top + 3 + 2 * ROW, Palette.SILVER);
      x += widths[i];
    }
    PixelFont.centred(frame, mouse, Widgets.CENTRE, top + 3 + (rows - 1) * ROW, Palette.SKY);
  }
}
