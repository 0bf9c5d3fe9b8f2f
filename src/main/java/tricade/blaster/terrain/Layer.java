package tricade.blaster.terrain;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tricade.gfx.Frame;
import tricade.gfx.Palette;

/** Relief and props that scroll together. A row is made once, as it comes onto the screen. */
final class Layer {
  /** A row is cut into spans, a bit for each, so that hidden and empty ones can be skipped. */
  private static final int SPAN = 32;

  static final int ALL_SPANS = (1 << (Frame.WIDTH / SPAN)) - 1;

  private final int speedPercent;
  private final Relief relief;
  private final List<Prop> props;
  private final Inks inks;
  private final Row[] rows = Stream.generate(Row::new).limit(Frame.HEIGHT).toArray(Row[]::new);

  /** One row of the layer, as {@link Inks}. */
  static final class Row {
    private final char[] cells = new char[Frame.WIDTH];
    private long y = Long.MIN_VALUE;
    private int inkedSpans;
    int seeThroughSpans;

    void paint(int spans, int[] colours, int[] pixels, int start) {
      for (int left = spans & inkedSpans; left != 0; left &= left - 1) {
        int span = Integer.numberOfTrailingZeros(left);
        if ((seeThroughSpans >> span & 1) == 0) {
          for (int x = span * SPAN; x < (span + 1) * SPAN; x++) {
            pixels[start + x] = colours[cells[x]];
          }
        } else {
          for (int x = span * SPAN; x < (span + 1) * SPAN; x++) {
            pixels[start + x] = Palette.opaque(Palette.over(colours[cells[x]], pixels[start + x]));
          }
        }
      }
    }
  }

  Layer(int speedPercent, Relief relief, List<Prop> props, Inks inks) {
    this.speedPercent = speedPercent;
    this.relief = relief;
    // Tall props come last, so that their shadows fall on the low ones.
    this.props = props.stream().sorted(Comparator.comparingInt(Prop::shadow)).toList();
    this.inks = inks;
  }

  Row rowAt(int screenY, int scrolled) {
    long y = (long) scrolled * speedPercent / 100 + Frame.HEIGHT - 1 - screenY;
    Row row = rows[Math.floorMod(y, rows.length)];
    if (row.y != y) {
      make(row, y);
    }
    return row;
  }

  private void make(Row row, long y) {
    Arrays.fill(row.cells, Inks.CLEAR);
    relief.draw(y, row.cells);
    for (int i = 0; i < props.size(); i++) {
      props.get(i).draw(y, row.cells);
    }
    row.y = y;
    row.inkedSpans = 0;
    row.seeThroughSpans = 0;
    for (int span = 0; span < Frame.WIDTH / SPAN; span++) {
      int opacities = 0;
      for (int x = span * SPAN; x < (span + 1) * SPAN; x++) {
        opacities += inks.opacity(row.cells[x]);
      }
      row.inkedSpans |= opacities > 0 ? 1 << span : 0;
      row.seeThroughSpans |= opacities < 255 * SPAN ? 1 << span : 0;
    }
  }
}
