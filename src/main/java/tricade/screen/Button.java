package tricade.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Lettering;
import tricade.gfx.Palette;

/**
 * Something on a screen that can take the focus and be pressed.
 *
 * @param press returns the screen to show next
 * @param adjust takes -1 or 1 from the left and right keys; without it they move the focus
 */
public record Button(Box box, Face face, Supplier<Screen> press, @Nullable IntConsumer adjust) {
  public static final int HEIGHT = 17;

  /** How a button looks. */
  public interface Face {
    void draw(Frame frame, Box box, boolean focused, int age);
  }

  public static Button of(String label, Box box, Supplier<Screen> press) {
    return new Button(box, labelled(() -> label), press, null);
  }

  /** A value between two arrows, which left and right turn back and on; a press turns it on. */
  static Button turning(Box box, Screen screen, IntConsumer turn, Face value) {
    Face face =
        (frame, place, focused, age) -> {
          labelled(() -> "").draw(frame, place, focused, age);
          Lettering.left(
              frame, "◀", place.x() + 6, place.y() + 1, focused ? Palette.YELLOW : Palette.GREY);
          Lettering.right(
              frame,
              "▶",
              place.right() - 6,
              place.y() + 1,
              focused ? Palette.YELLOW : Palette.GREY);
          value.draw(frame, place, focused, age);
        };
    return new Button(
        box,
        face,
        () -> {
          turn.accept(1);
          return screen;
        },
        turn);
  }

  static Button turning(Box box, Screen screen, IntConsumer turn, Supplier<String> value) {
    return turning(
        box,
        screen,
        turn,
        (frame, place, focused, age) ->
            Lettering.centred(frame, value.get(), place.centreX(), place.y() + 1, Palette.WHITE));
  }

  public static Face labelled(Supplier<String> label) {
    return (frame, box, focused, age) ->
        Chrome.button(frame, box, label.get(), focused, age / 20 % 2 == 0);
  }

  /** Buttons side by side that share out a box. */
  public static List<Button> row(Box room, List<Game.Door> doors) {
    int gap = 4;
    List<Button> buttons = new ArrayList<>();
    for (int i = 0; i < doors.size(); i++) {
      int left = (room.width() + gap) * i / doors.size();
      int right = (room.width() + gap) * (i + 1) / doors.size() - gap;
      buttons.add(
          of(
              doors.get(i).label(),
              new Box(room.x() + left, room.y(), right - left, room.height()),
              doors.get(i).screen()));
    }
    return buttons;
  }

  /** Buttons side by side in the middle of the screen. */
  public static List<Button> centredRow(int y, int widthOfEach, List<Game.Door> doors) {
    int width = widthOfEach * doors.size();
    return row(new Box(Chrome.CENTRE - width / 2, y, width, HEIGHT), doors);
  }
}
