package tricade.gfx;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the parts of a picture that differ from the one before, so that only those are redrawn. */
public final class ChangedAreas {
  private static final int STRIP_HEIGHT = 12;

  /** The whole picture, as {@link #update} reports it. */
  public static final List<Box> STRIPS =
      IntStream.range(0, Frame.HEIGHT / STRIP_HEIGHT)
          .mapToObj(strip -> new Box(0, strip * STRIP_HEIGHT, Frame.WIDTH, STRIP_HEIGHT))
          .toList();

  /** The last picture, as an image for the screen. */
  private final BufferedImage shown = Pictures.opaque(Frame.WIDTH, Frame.HEIGHT);

  private final int[] last = Pictures.pixels(shown);

  public BufferedImage image() {
    return shown;
  }

  /** Stores the frame, and returns a box around what changed in each strip of rows. */
  public List<Box> update(Frame frame) {
    List<Box> boxes = new ArrayList<>();
    for (int top = 0; top < Frame.HEIGHT; top += STRIP_HEIGHT) {
      int left = Frame.WIDTH;
      int right = 0;
      for (int start = top * Frame.WIDTH;
          start < (top + STRIP_HEIGHT) * Frame.WIDTH;
          start += Frame.WIDTH) {
        int first =
            Arrays.mismatch(
                last, start, start + Frame.WIDTH, frame.pixels, start, start + Frame.WIDTH);
        if (first >= 0) {
          left = Math.min(left, first);
          right = endOfChange(frame.pixels, start, Math.max(right, first));
          System.arraycopy(frame.pixels, start, last, start, Frame.WIDTH);
        }
      }
      if (left < right) {
        boxes.add(new Box(left, top, right - left, STRIP_HEIGHT));
      }
    }
    return boxes;
  }

  private int endOfChange(int[] pixels, int start, int atLeast) {
    int end = Frame.WIDTH;
    while (end > atLeast && pixels[start + end - 1] == last[start + end - 1]) {
      end--;
    }
    return end;
  }
}
