package tricade.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;

/**
 * Something on a screen that can take the focus and be pressed.
 *
 * @param label what it says, or nothing if its face shows a value
 * @param adjust takes -1 or 1 from the left and right keys; without it they move the focus
 */
public record Button(
    String label, Box box, Face face, Runnable press, @Nullable IntConsumer adjust) {
  public static final int HEIGHT = 17;

  /** How a button looks. */
  public interface Face {
    void draw(Frame frame, Box box, boolean focused, int age);
  }

  public static Button of(String label, Box box, Runnable press) {
    return new Button(label, box, labelled(() -> label), press, null);
  }

  /** A value between two arrows, which left and right turn back and on; a press turns it on. */
  public static Button turning(Box box, IntConsumer turn, Face value) {
    Face face =
        (frame, place, focused, age) -> {
          labelled(() -> "").draw(frame, place, focused, age);
          PixelFont.left(
              frame, "◀", place.x() + 6, place.y() + 1, focused ? Palette.YELLOW : Palette.GREY);
          PixelFont.right(
              frame,
              "▶",
              place.right() - 6,
              place.y() + 1,
              focused ? Palette.YELLOW : Palette.GREY);
          value.draw(frame, place, focused, age);
        };
    return new Button("", box, face, () -> turn.accept(1), turn);
  }

  public static Button turning(Box box, IntConsumer turn, Supplier<String> value) {
    return turning(
        box,
        turn,
        (frame, place, focused, age) ->
            PixelFont.centred(frame, value.get(), place.centreX(), place.y() + 1, Palette.WHITE));
  }

  public static Face labelled(Supplier<String> label) {
    return (frame, box, focused, age) ->
        Widgets.button(frame, box, label.get(), focused, age / 20 % 2 == 0);
  }

  /** Buttons side by side that share out a box equally. */
  public static List<Button> row(Box room, List<MenuItem> items) {
    return row(room, items, item -> 1);
  }

  /** Buttons side by side that share out a box by the lengths of their labels. */
  public static List<Button> rowByLabel(Box room, List<MenuItem> items) {
    return row(room, items, item -> PixelFont.width(item.label()) + 24);
  }

  /** Buttons side by side, of which the first has twice the room. */
  public static List<Button> mainAndOther(Box room, List<MenuItem> items) {
    return row(room, items, item -> item.equals(items.get(0)) ? 2 : 1);
  }

  private static List<Button> row(Box room, List<MenuItem> items, ToIntFunction<MenuItem> share) {
    int gap = 4;
    int shares = items.stream().mapToInt(share).sum();
    int used = 0;
    List<Button> buttons = new ArrayList<>();
    for (MenuItem item : items) {
      int left = (room.width() + gap) * used / shares;
      used += share.applyAsInt(item);
      int right = (room.width() + gap) * used / shares - gap;
      buttons.add(
          of(
              item.label(),
              new Box(room.x() + left, room.y(), right - left, room.height()),
              item.action()));
    }
    return buttons;
  }

  /** Buttons one below the other, the first in that box. */
  public static List<Button> column(Box first, int pitch, List<MenuItem> items) {
    return IntStream.range(0, items.size())
        .mapToObj(
            i ->
                of(
                    items.get(i).label(),
                    new Box(first.x(), first.y() + i * pitch, first.width(), first.height()),
                    items.get(i).action()))
        .toList();
  }

  /** Buttons side by side in the middle of the screen. */
  public static List<Button> centredRow(int y, int widthOfEach, List<MenuItem> items) {
    int width = widthOfEach * items.size();
    return row(new Box(Widgets.CENTRE - width / 2, y, width, HEIGHT), items);
  }
}
