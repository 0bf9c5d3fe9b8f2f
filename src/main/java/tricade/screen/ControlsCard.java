package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Action;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.input.Keymap;

/** The reminder of a game's controls, shown until the first of them is used. */
final class ControlsCard {
  private static final int TOP = 262;
  private static final int SPACING = 18;

  private record Item(String label, String keys) {
    int width() {
      return Math.max(Lettering.width(label), Lettering.width(keys));
    }
  }

  private ControlsCard() {}

  static void draw(Frame frame, Game game, Keymap keys) {
    List<Item> items = new ArrayList<>();
    for (Action action : Action.values()) {
      if (!keys.keysOf(action).isEmpty()) {
        items.add(
            new Item(
                action == Action.FIRE ? game.fireLabel() : action.name(), keys.describe(action)));
      }
    }
    items.add(new Item("PAUSE", "ESC P"));
    int width = items.stream().mapToInt(item -> item.width() + SPACING).sum();
    int x = Chrome.CENTRE - width / 2;
    Chrome.panel(frame, new Box(x - 2, TOP, width + 4, 32), game.colour());
    for (Item item : items) {
      Chrome.caption(frame, item.label(), item.keys(), x + (item.width() + SPACING) / 2, TOP + 4);
      x += item.width() + SPACING;
    }
  }
}
