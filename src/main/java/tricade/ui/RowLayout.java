package tricade.ui;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tricade.gfx.Box;

/** Shares out a row among buttons, so that each has room for its label. */
public final class RowLayout {
  static final int GAP = 4;

  /** What a button likes to have beside its label, on both sides together. */
  static final int PADDING = 10;

  private RowLayout() {}

  /** The width of a row in which each of those labels has its padding. */
  static int widthFor(int[] labels) {
    return Arrays.stream(labels).map(label -> label + PADDING + GAP).sum() - GAP;
  }

  /**
   * A box for each label, given by its width. The room goes by the shares, except that a label
   * which needs more takes it from the others.
   */
  public static List<Box> boxes(Box room, int[] labels, int[] shares) {
    double[] pitches = pitches(room.width() + GAP, labels, shares);
    List<Box> boxes = new ArrayList<>();
    double used = 0;
    for (double pitch : pitches) {
      int left = (int) Math.round(used);
      used += pitch;
      int right = (int) Math.round(used) - GAP;
      boxes.add(new Box(room.x() + left, room.y(), right - left, room.height()));
    }
    return boxes;
  }

  /** Each is a button and the gap after it. */
  private static double[] pitches(int room, int[] labels, int[] shares) {
    double[] pitches = new double[labels.length];
    double spare = (double) (room - Arrays.stream(labels).sum()) / labels.length;
    double beside = Math.min(PADDING + GAP, spare);
    double roomLeft = room;
    int sharesLeft = Arrays.stream(shares).sum();
    // The neediest go first, since what they take lessens the shares of the rest.
    for (int i :
        IntStream.range(0, labels.length)
            .boxed()
            .sorted(Comparator.comparingDouble(each -> -(labels[each] + beside) / shares[each]))
            .toList()) {
      pitches[i] = Math.max(labels[i] + beside, roomLeft * shares[i] / sharesLeft);
      roomLeft -= pitches[i];
      sharesLeft -= shares[i];
    }
    return pitches;
  }
}
