package tricade.blaster.terrain;

import java.util.List;
import tricade.gfx.Frame;

/**
 * The scrolling background of one place; docs/assets.md gives its files. It keeps the rows that it
 * last showed, so each view needs its own.
 */
public final class Terrain {
  private final List<Layer> backToFront;
  private final Inks inks;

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
