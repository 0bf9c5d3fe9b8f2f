package tricade.gfx;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the parts of a picture that differ from the one before, so that only those are redrawn. */
public final class ChangedAreas {
  private static final int STRIP_HEIGHT = 12;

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

  /** Joins boxes that follow each other wherever that adds no more than so many pixels. */
  public static List<Box> joined(List<Box> boxes, int mostWaste) {
    List<Box> joined = new ArrayList<>();
    for (Box box : boxes) {
      Box last = joined.isEmpty() ? null : joined.get(joined.size() - 1);
      if (last != null && last.union(box).area() - last.area() - box.area() <= mostWaste) {
        joined.set(joined.size() - 1, last.union(box));
      } else {
        joined.add(box);
      }
    }
    return joined;
  }
}
