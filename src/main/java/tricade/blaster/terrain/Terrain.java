package tricade.blaster.terrain;

import java.util.List;
import java.util.stream.IntStream;
import tricade.gfx.Frame;

/**
 * The scrolling background of one place; docs/assets.md gives its files. It keeps the rows that it
 * last showed, so each view needs its own.
 */
public final class Terrain {
  private static final int FAR_JUMP = 40;

  private final List<Layer> backToFront;
  private final Inks inks;
  private int lastScrolled;

  Terrain(List<Layer> backToFront, Inks inks) {
    this.backToFront = List.copyOf(backToFront);
    this.inks = inks;
  }

  /** Reads {@code terrain/PLACE.terrain} and its sprites, which takes longer than a frame. */
  public static Terrain of(String place) {
    return TerrainReader.read(place);
  }

  /**
   * Covers the frame. The picture depends on the arguments alone.
   *
   * @param scrolled how many art pixels the ground has moved down
   */
  public void paint(Frame frame, int scrolled, long tick) {
    int[] colours = inks.coloursAt(tick);
    if (Math.abs(scrolled - lastScrolled) > FAR_JUMP) {
      // A whole screen of new rows takes several frames, so the cores share the layers.
      backToFront.parallelStream()
          .forEach(
              layer -> IntStream.range(0, Frame.HEIGHT).forEach(y -> layer.rowAt(y, scrolled)));
    }
    lastScrolled = scrolled;
    for (int y = 0; y < Frame.HEIGHT; y++) {
      paintRow(backToFront.size() - 1, Layer.ALL_SPANS, frame, y, scrolled, colours);
    }
  }

  /** Paints some spans of a layer, after whatever shows through them from the layers behind. */
  private void paintRow(int depth, int spans, Frame frame, int y, int scrolled, int[] colours) {
    Layer.Row row = backToFront.get(depth).rowAt(y, scrolled);
    if (depth > 0) {
      paintRow(depth - 1, spans & row.seeThroughSpans, frame, y, scrolled, colours);
    }
    row.paint(spans, colours, frame.pixels, y * Frame.WIDTH);
  }
}
