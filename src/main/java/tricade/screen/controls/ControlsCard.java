package tricade.screen.controls;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tricade.core.Action;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.PadKey;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.run.NextRuns;
import tricade.play.run.Session;
import tricade.ui.Widgets;

/** A game's controls at a glance: a column for each action, and a row for each device. */
public final class ControlsCard {
  private static final int SPACING = 14;
  private static final int LEAST_SPACING = 6;
  private static final int ROOM = Frame.WIDTH - 12;
  private static final int ROW = 11;

  private ControlsCard() {}

  /** For one player, with all that the game has. */
  public static void draw(Frame frame, Game game, Bindings bindings, int top) {
    draw(
        frame,
        game,
        bindings,
        top,
        action -> true,
        slot -> slot.label(game),
        List.of(KeySlot.REWIND, KeySlot.RETRY, KeySlot.PAUSE));
  }

  /** For one player, with only what that run has. */
  public static void draw(Frame frame, Session run, Bindings bindings, int top) {
    drawForRun(frame, run, bindings, top, NextRuns.retryOf(run).isPresent());
  }

  /** The same without the retry, which nobody needs as a run begins. */
  public static void drawOpening(Frame frame, Session run, Bindings bindings, int top) {
    drawForRun(frame, run, bindings, top, false);
  }

  /** A card on each player's side. */
  public static void draw(Frame frame, TeamControls team, ModeInfo mode, int top) {
    for (int side = 0; side < 2; side++) {
      List<String> lines = PixelFont.wrap(team.describe(side, mode::has), 136);
      Box card =
          new Box(Widgets.CENTRE - 152 + 156 * side, top, 148, 20 + lines.size() * PixelFont.LINE);
      Widgets.panel(frame, card, Widgets.playerColour(side));
      PixelFont.centred(
          frame, Widgets.playerName(side), card.centreX(), top + 3, Widgets.playerColour(side));
      PixelFont.centred(frame, lines, card.centreX(), top + 3 + ROW, Palette.WHITE);
    }
  }

  private static void drawForRun(
      Frame frame, Session run, Bindings bindings, int top, boolean withRetry) {
    List<KeySlot> shared = new ArrayList<>();
    if (run.mayRewind()) {
      shared.add(KeySlot.REWIND);
    }
    if (withRetry) {
      shared.add(KeySlot.RETRY);
    }
    shared.add(KeySlot.PAUSE);
    draw(
        frame,
        run.game(),
        bindings,
        top,
        run.modeInfo()::has,
        slot ->
            slot.action() == Action.UP || slot.action() == Action.DOWN
                ? Widgets.capitals(slot.action().label().shown())
                : slot.label(run.game()),
        shared);
  }

  private static void draw(
      Frame frame,
      Game game,
      Bindings bindings,
      int top,
      Predicate<Action> inMode,
      Function<KeySlot, String> label,
      List<KeySlot> shared) {
    List<Action> actions = game.keys().actions().stream().filter(inMode).toList();
    List<KeySlot> slots =
        Stream.concat(actions.stream().map(action -> KeySlot.of(game, action)), shared.stream())
            .toList();
    List<List<String>> columns = columns(bindings, slots, label);
    int spacing = Math.min(SPACING, spareForEach(columns));
    int[] widths = columns.stream().mapToInt(column -> spacing + PixelFont.width(column)).toArray();
    String mouse = mouse(game, actions);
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

  /** Each has a label, keys and pad buttons: all of them, or only the first if room is short. */
  private static List<List<String>> columns(
      Bindings bindings, List<KeySlot> slots, Function<KeySlot, String> label) {
    List<List<String>> whole =
        slots.stream()
            .map(slot -> column(label.apply(slot), bindings, slot, Integer.MAX_VALUE))
            .toList();
    return spareForEach(whole) >= LEAST_SPACING
        ? whole
        : slots.stream().map(slot -> column(label.apply(slot), bindings, slot, 1)).toList();
  }

  private static List<String> column(String label, Bindings bindings, KeySlot slot, int most) {
    List<Integer> keys =
        bindings.keys(slot).stream().filter(key -> !PadKey.isPad(key)).limit(most).toList();
    List<Integer> buttons = bindings.keys(slot).stream().filter(PadKey::isPad).limit(most).toList();
    return List.of(
        label,
        bindings.describe(keys, false),
        bindings.padIsThere() ? bindings.describe(buttons, true) : "");
  }

  private static int spareForEach(List<List<String>> columns) {
    return (ROOM - columns.stream().mapToInt(PixelFont::width).sum()) / columns.size();
  }

  private static String mouse(Game game, List<Action> actions) {
    String fire = game.actionLabel(Action.FIRE);
    return actions.contains(Action.SPECIAL)
        ? tr(
            // Translators: the values are actions, such as FIRE and BOMB.
            "MOUSE: move to steer  •  click: %1$s  •  right-click: %2$s",
            fire, game.actionLabel(Action.SPECIAL))
        // Translators: the value is an action, such as FIRE or SERVE.
        : tr("MOUSE: move to steer  •  click: %s", fire);
  }
}
