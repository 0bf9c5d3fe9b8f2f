package tricade.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;

/** The buttons of a screen, worked by keys or mouse. Arrows go to the nearest in that direction. */
public final class Buttons {
  /** An area that stands for the button of that index. */
  private record Picture(Box box, int button) {}

  private final List<Button> buttons = new ArrayList<>();
  private final List<Picture> pictures = new ArrayList<>();
  private int focus;
  private int age;
  private boolean wraps;

  public void add(Button button) {
    buttons.add(button);
  }

  public void addAll(List<Button> more) {
    buttons.addAll(more);
  }

  /**
   * Pointing at the picture, or clicking it, is from now on the same as doing so to the button of
   * that index.
   */
  public void addPicture(Box picture, int button) {
    pictures.add(new Picture(picture, button));
  }

  /** Removes all buttons, but remembers where the focus was. */
  public void clear() {
    buttons.clear();
    pictures.clear();
  }

  public List<Button> all() {
    return Collections.unmodifiableList(buttons);
  }

  public int focus() {
    return Math.min(focus, buttons.size() - 1);
  }

  /**
   * For a single column: up from the first goes to the last, and down from the last to the first.
   */
  public void wrapAround() {
    wraps = true;
  }

  public void focus(int index) {
    focus = index;
  }

  /** Whether the pointer has just moved onto, or clicked, one of the buttons. */
  public boolean pointedAt(Pointer pointer) {
    return (pointer.moved() || pointer.clicked()) && under(pointer) >= 0;
  }

  /** For a screen that the Back key leaves. */
  public void tick(Input input, Runnable back) {
    if (input.asks(Nav.BACK)) {
      back.run();
    } else {
      tick(input);
    }
  }

  public void tick(Input input) {
    age++;
    Pointer pointer = input.pointer();
    focus = pointedAt(pointer) ? under(pointer) : focus();
    boolean clicked = pointer.clicked() && under(pointer) >= 0;
    IntConsumer adjust = buttons.get(focus).adjust();
    int sideways = input.stepX();
    if (adjust != null && (clicked || sideways != 0)) {
      adjust.accept(clicked ? clickedSide(pointer) : sideways);
      return;
    }
    move(sideways, 0);
    move(0, input.stepY());
    if (clicked || input.asks(Nav.CONFIRM)) {
      buttons.get(focus).press().run();
    }
  }

  public void draw(Frame frame) {
    draw(frame, true);
  }

  public void draw(Frame frame, boolean showFocus) {
    for (int i = 0; i < buttons.size(); i++) {
      buttons.get(i).face().draw(frame, buttons.get(i).box(), showFocus && i == focus(), age);
    }
  }

  private int clickedSide(Pointer pointer) {
    return pointer.artX() < buttons.get(focus).box().centreX() ? -1 : 1;
  }

  /** The index of the button that the pointer is on, or -1. */
  private int under(Pointer pointer) {
    Predicate<Box> pointedAt = box -> box.contains(pointer.artX(), pointer.artY());
    return IntStream.concat(
            IntStream.range(0, buttons.size()).filter(i -> pointedAt.test(buttons.get(i).box())),
            pictures.stream()
                .filter(picture -> pointedAt.test(picture.box()))
                .mapToInt(Picture::button))
        .findFirst()
        .orElse(-1);
  }

  private void move(int dx, int dy) {
    Box from = buttons.get(focus).box();
    int least = Integer.MAX_VALUE;
    int nearest = focus;
    for (int i = 0; i < buttons.size() && (dx != 0 || dy != 0); i++) {
      Box to = buttons.get(i).box();
      int gapX = Math.max(to.x() - from.right(), from.x() - to.right());
      int gapY = Math.max(to.y() - from.bottom(), from.y() - to.bottom());
      int offX = to.centreX() - from.centreX();
      int offY = to.centreY() - from.centreY();
      boolean ahead = dx != 0 ? gapX >= 0 && gapY < 0 && offX * dx > 0 : gapY >= 0 && offY * dy > 0;
      int cost =
          dx != 0 ? gapX : 50 * gapY + 4 * Math.max(0, gapX) + Math.abs(to.x() - from.x()) / 4;
      if (ahead && cost < least) {
        least = cost;
        nearest = i;
      }
    }
    focus = wraps && nearest == focus ? Math.floorMod(focus + dy, buttons.size()) : nearest;
  }
}
