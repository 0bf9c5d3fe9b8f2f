package tricade.screen.browser;

import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.Pointer;
import tricade.screen.controls.Bindings;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.RowLayout;

/** The level list's tabs and its button for sorting, with their short cuts. Letters are taken. */
final class ListToolbar {
  static final List<Integer> FAVOURITE_KEYS = List.of(KeyEvent.VK_F2, PadKey.NORTH);
  private static final List<Integer> SORT_KEYS = List.of(KeyEvent.VK_F4, PadKey.WEST);
  private static final List<Integer> NEXT_SHELF_KEYS =
      List.of(KeyEvent.VK_TAB, PadKey.RIGHT_SHOULDER);

  private final LevelList<?> list;
  private final Buttons buttons = new Buttons();

  ListToolbar(LevelList<?> list, Box tabs, Box sorting, int colour) {
    this.list = list;
    List<Shelf> shelves = List.of(Shelf.values());
    List<Box> places =
        RowLayout.boxes(
            tabs,
            shelves.stream().mapToInt(shelf -> PixelFont.width(shelf.label().shown())).toArray(),
            shelves.stream().mapToInt(shelf -> shelf == Shelf.RECENT ? 2 : 1).toArray());
    for (Shelf shelf : shelves) {
      buttons.add(
          new Button(
              shelf.label().shown(),
              places.get(shelves.indexOf(shelf)),
              (frame, box, focused, age) -> drawTab(frame, box, shelf, focused, colour),
              () -> list.show(shelf),
              null));
    }
    buttons.add(
        new Button(
            "", sorting, Button.labelled(() -> sortLabel(list.order())), this::sortNext, null));
  }

  /** That of the button for sorting, in any order. */
  static int sortingWidth() {
    return Button.widthFor(Stream.of(Order.values()).map(ListToolbar::sortLabel).toList(), 122);
  }

  static String hint(Bindings bindings) {
    boolean pad = bindings.padInUse();
    return tr(
        // Translators: the values are keys.
        "%1$s favourite  •  %2$s sort  •  %3$s next tab",
        bindings.label(pad ? PadKey.NORTH : KeyEvent.VK_F2),
        bindings.label(pad ? PadKey.WEST : KeyEvent.VK_F4),
        bindings.label(pad ? PadKey.RIGHT_SHOULDER : KeyEvent.VK_TAB));
  }

  private static String sortLabel(Order order) {
    // Translators: the value is an order of levels, such as EASIEST.
    return tr("SORT: %s", order.label());
  }

  /** These work wherever the focus is. */
  void useShortCuts(Input input) {
    if (input.pressedAny(SORT_KEYS)) {
      sortNext();
    } else if (input.pressedAny(NEXT_SHELF_KEYS)) {
      list.show(turned(Shelf.values(), list.shelf(), 1));
    } else if (input.pressed(PadKey.LEFT_SHOULDER)) {
      list.show(turned(Shelf.values(), list.shelf(), -1));
    }
  }

  /** Puts the focus on the button above the packs, or on the one above the levels. */
  void enter(boolean fromPacks) {
    buttons.focus(
        fromPacks ? List.of(Shelf.values()).indexOf(list.shelf()) : Shelf.values().length);
  }

  boolean isAbovePacks() {
    return buttons.focus() < Shelf.values().length;
  }

  boolean pointedAt(Pointer pointer) {
    return buttons.pointedAt(pointer);
  }

  void tick(Input input) {
    buttons.tick(input);
  }

  void draw(Frame frame, boolean focused) {
    buttons.draw(frame, focused);
  }

  private void sortNext() {
    list.sort(turned(Order.values(), list.order(), 1));
  }

  private void drawTab(Frame frame, Box box, Shelf shelf, boolean focused, int colour) {
    boolean open = shelf == list.shelf();
    frame.fill(box, focused ? Palette.MAROON : open ? Palette.NAVY : Palette.DUSK);
    frame.fill(box.x(), box.bottom() - 2, box.width(), 2, open ? colour : Palette.SLATE);
    if (focused) {
      frame.border(box, Palette.WHITE);
    }
    PixelFont.centred(
        frame,
        shelf.label().shown(),
        box.centreX(),
        box.y() + 1,
        open || focused ? Palette.WHITE : Palette.GREY);
  }

  private static <E> E turned(E[] all, E now, int steps) {
    return all[Math.floorMod(List.of(all).indexOf(now) + steps, all.length)];
  }
}
