package tricade.ui;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.core.Numbers;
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

  /** The width of the screen, less a margin. */
  private static final int WIDEST = Frame.WIDTH - 12;

  private static final int ARROWS = 34;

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

  /** The width of a button for any of those labels, and at least {@code least}. */
  public static int widthFor(List<String> labels, int least) {
    return Numbers.clamp(PixelFont.width(labels) + RowLayout.PADDING, least, WIDEST);
  }

  /** The same for a {@link #turning} button and its values. */
  public static int turningWidthFor(List<String> values, int least) {
    return Numbers.clamp(PixelFont.width(values) + ARROWS, least, WIDEST);
  }

  /** The width of a row of those buttons, and at least {@code least}. */
  public static int rowWidthFor(List<MenuItem> items, int least) {
    return Math.min(WIDEST, Math.max(least, RowLayout.widthFor(labelWidths(items))));
  }

  /** The width of a column of those buttons, and at least {@code least}. */
  public static int columnWidthFor(List<MenuItem> items, int least) {
    return widthFor(items.stream().map(MenuItem::label).toList(), least);
  }

  /** Buttons side by side that share out a box, equally if their labels allow. */
  public static List<Button> row(Box room, List<MenuItem> items) {
    return row(room, items, item -> 1);
  }

  /** Buttons side by side that share out a box by the lengths of their labels. */
  public static List<Button> rowByLabel(Box room, List<MenuItem> items) {
    return row(room, items, item -> PixelFont.width(item.label()) + 24);
  }

  /** Buttons side by side, of which the first has twice the room. */
  public static List<Button> mainAndOther(Box room, List<MenuItem> items) {
    return row(room, items, item -> item.label().equals(items.get(0).label()) ? 2 : 1);
  }

  private static List<Button> row(Box room, List<MenuItem> items, ToIntFunction<MenuItem> share) {
    List<Box> boxes =
        RowLayout.boxes(room, labelWidths(items), items.stream().mapToInt(share).toArray());
    return IntStream.range(0, items.size())
        .mapToObj(i -> of(items.get(i).label(), boxes.get(i), items.get(i).action()))
        .toList();
  }

  private static int[] labelWidths(List<MenuItem> items) {
    return items.stream().mapToInt(item -> PixelFont.width(item.label())).toArray();
  }

  /** Buttons one below the other, the first in that box, which widens if a label needs it. */
  public static List<Button> column(Box first, int pitch, List<MenuItem> items) {
    int width = columnWidthFor(items, first.width());
    int left = Numbers.clamp(first.centreX() - width / 2, 0, Frame.WIDTH - width);
    return IntStream.range(0, items.size())
        .mapToObj(
            i ->
                of(
                    items.get(i).label(),
                    new Box(left, first.y() + i * pitch, width, first.height()),
                    items.get(i).action()))
        .toList();
  }

  /** Buttons side by side in the middle of the screen; wider than asked if their labels need it. */
  public static List<Button> centredRow(int y, int widthOfEach, List<MenuItem> items) {
    int width = rowWidthFor(items, widthOfEach * items.size());
    return row(new Box(Widgets.CENTRE - width / 2, y, width, HEIGHT), items);
  }
}
