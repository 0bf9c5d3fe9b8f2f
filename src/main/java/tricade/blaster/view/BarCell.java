package tricade.blaster.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tricade.core.Numbers;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.PixelFont;
import tricade.ui.Widgets;

/**
 * One part of the bar along the top. It has its usual width unless its words need more, which the
 * other cells then give from what they can spare.
 */
record BarCell(int usual, int needed, Consumer<Box> painter) {
  /** Between the words of neighbours. */
  static final int GAP = 9;

  /** A red label over a value, for which so many pixels are kept so that the bar stands still. */
  static BarCell caption(Frame frame, int usual, String label, String value, int valueRoom) {
    return new BarCell(
        usual,
        Math.max(PixelFont.width(label), valueRoom) + GAP,
        box -> Widgets.caption(frame, label, value, box.centreX(), box.y()));
  }

  static BarCell empty(int usual) {
    return new BarCell(usual, GAP / 2, box -> {});
  }

  static boolean allFit(List<BarCell> cells, Box bar) {
    return cells.stream().mapToInt(BarCell::needed).sum() <= bar.width();
  }

  /** Side by side, from the left. */
  static List<Box> places(List<BarCell> cells, Box bar) {
    int excess = cells.stream().mapToInt(BarCell::wanted).sum() - bar.width();
    int spare = cells.stream().mapToInt(BarCell::spare).sum();
    double given = Numbers.clamp((double) excess / Math.max(1, spare), 0, 1);
    List<Box> places = new ArrayList<>();
    double x = bar.x();
    for (BarCell cell : cells) {
      double width = cell.wanted() - given * cell.spare();
      places.add(new Box((int) x, bar.y(), (int) width, bar.height()));
      x += width;
    }
    return places;
  }

  private int wanted() {
    return Math.max(usual, needed);
  }

  private int spare() {
    return wanted() - needed;
  }
}
