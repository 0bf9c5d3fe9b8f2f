package tricade.testing.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Look;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/** A frame that notes, in their order, the texts and the boxes that are drawn on it. */
final class WatchedFrame extends Frame {
  /** One thing that was drawn. */
  sealed interface Mark {}

  /**
   * A line of text.
   *
   * @param box from the top of its capitals to the line that they stand on
   * @param source the place in the code that has asked for it
   * @param floating whether it drifts over the field, as points do, and may cross anything
   */
  record Line(String text, Box box, String source, boolean floating) implements Mark {}

  /** The border of a panel, a button or a picture. */
  record Border(Box box) implements Mark {}

  /** A filled box, and whether what lay there before can no longer be read. */
  record Ground(Box box, boolean hides) implements Mark {}

  private static final int HIDING_OPACITY = 200;
  private static final int LEAST_GROUND = 9;
  private static final Set<Class<?>> WIDGETS =
      Set.of(WatchedFrame.class, PixelFont.class, Widgets.class);
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final boolean paints;
  private final List<Mark> marks = new ArrayList<>();

  /** It is much quicker if nobody is to see its pixels. */
  WatchedFrame(boolean paints) {
    this.paints = paints;
    // Scenery takes long to make, and says nothing.
    setLook(paints ? Look.USUAL : new Look(true, false, false));
  }

  List<Mark> marksOf(Consumer<Frame> drawing) {
    marks.clear();
    begin(false);
    drawing.accept(this);
    return List.copyOf(marks);
  }

  @Override
  protected void lettered(String text, int x, int y, int scale) {
    if (text.isBlank()) {
      return;
    }
    StackWalker.StackFrame caller =
        STACK
            .walk(
                calls ->
                    calls.filter(call -> !WIDGETS.contains(call.getDeclaringClass())).findFirst())
            .orElseThrow();
    marks.add(
        new Line(
            text,
            new Box(x, y + 3 * scale, PixelFont.width(text) * scale, 7 * scale),
            caller.getFileName() + ":" + caller.getLineNumber(),
            caller.getDeclaringClass() == Particles.class));
  }

  @Override
  public void border(Box box, int colour) {
    marks.add(new Border(box));
    super.border(box, colour);
  }

  @Override
  public void fill(int x, int y, int boxWidth, int boxHeight, int colour) {
    noteGround(new Box(x, y, boxWidth, boxHeight), true);
    if (paints) {
      super.fill(x, y, boxWidth, boxHeight, colour);
    }
  }

  @Override
  public void fillTranslucent(Box box, int colour, int opacity) {
    noteGround(box, opacity >= HIDING_OPACITY);
    if (paints) {
      super.fillTranslucent(box, colour, opacity);
    }
  }

  @Override
  public void clear(int colour) {
    if (paints) {
      super.clear(colour);
    }
  }

  @Override
  public void draw(Bitmap image, int x, int y) {
    if (paints) {
      super.draw(image, x, y);
    }
  }

  @Override
  public void stamp(Bitmap image, int x, int y, int colour, int opacity) {
    if (paints) {
      super.stamp(image, x, y, colour, opacity);
    }
  }

  private void noteGround(Box box, boolean hides) {
    if (box.width() >= LEAST_GROUND && box.height() >= LEAST_GROUND) {
      marks.add(new Ground(box, hides));
    }
  }
}
