package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/**
 * The moment after a pause in which the field stands still and uncovered, with ball or ship pointed
 * out.
 */
final class Countdown {
  private static final int STEP = Ticks.of(0.6);
  private static final int STEPS = 3;
  private static final int BRACKET = 4;
  private static final int EDGE_LANE = 56;

  private int ticksLeft;

  void start() {
    ticksLeft = STEPS * STEP;
  }

  void stop() {
    ticksLeft = 0;
  }

  boolean running() {
    return ticksLeft > 0;
  }

  /** Counts a tick, and says whether a new digit comes up. */
  boolean tick() {
    return ticksLeft-- % STEP == 0;
  }

  /** Its words keep to the bottom corner, and its bar to the edge, where they hide nothing. */
  void draw(Frame frame, List<Box> pointsOfInterest) {
    int closing = Math.max(0, ticksLeft % STEP - STEP * 2 / 3);
    pointsOfInterest.forEach(box -> drawBrackets(frame, box.grown(5 + closing)));
    // A paddle that runs up and down the right edge is given its lane.
    int right =
        Frame.WIDTH
            - (pointsOfInterest.stream()
                    .anyMatch(
                        box -> box.height() > box.width() && box.right() > Frame.WIDTH - EDGE_LANE)
                ? EDGE_LANE
                : 0);
    String ready = tr("GET READY");
    String skip = tr("fire to go");
    int left = right - Math.max(72, 6 + Math.max(PixelFont.width(ready), PixelFont.width(skip)));
    PixelFont.heading(
        frame,
        Integer.toString((ticksLeft + STEP - 1) / STEP),
        left - 12,
        Frame.HEIGHT - 45,
        Palette.YELLOW);
    PixelFont.left(frame, ready, left, Frame.HEIGHT - 44, Palette.YELLOW);
    PixelFont.left(frame, skip, left, Frame.HEIGHT - 33, Palette.SILVER);
    int half = Widgets.CENTRE * ticksLeft / (STEPS * STEP);
    frame.fill(Widgets.CENTRE - half, Frame.HEIGHT - 2, 2 * half, 2, Palette.YELLOW);
  }

  private static void drawBrackets(Frame frame, Box box) {
    for (int colour : new int[] {Palette.BLACK, Palette.YELLOW}) {
      int shadow = colour == Palette.BLACK ? 1 : 0;
      for (int corner = 0; corner < 4; corner++) {
        boolean right = corner % 2 == 1;
        boolean bottom = corner > 1;
        int x = (right ? box.right() - 1 : box.x()) + shadow;
        int y = (bottom ? box.bottom() - 1 : box.y()) + shadow;
        frame.fill(right ? x - BRACKET + 1 : x, y, BRACKET, 1, colour);
        frame.fill(x, bottom ? y - BRACKET + 1 : y, 1, BRACKET, colour);
      }
    }
  }
}
