package tricade.gfx;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Consumer;

/**
 * Turns frames into a picture of one size in screen pixels: scene, then pixel art, then scanlines.
 */
public final class Compositor {

  /** The art over a scene is mostly transparent, so it is looked at in tiles of this size. */
  private static final int TILE_WIDTH = 8;

  private static final int TILE_HEIGHT = 6;
  private static final int TILE_ROWS = Frame.HEIGHT / TILE_HEIGHT;
  private static final int[] TRANSPARENT = new int[Frame.WIDTH];

  /**
   * Each strip that is shown wakes the display's own process, which costs more than overlapping
   * saves.
   */
  private static final int LEAST_TILE_ROWS = 14;

  /** In screen pixels: less than this is done sooner than a second thread wakes. */
  private static final int WORTH_SHARING = 150_000;

  private final BufferedImage image;
  private final int[] pixels;
  private final Box all;
  private final Enlarger art;
  private final BitSet inked = new BitSet();

  /** For a second thread, since an enlarger keeps the rows that it is working on. */
  private final Enlarger lowerArt;

  /** Of the scene that is being painted: how many rows of art tiles have been laid over it. */
  private int tileRowsDone;

  private int tileRowsShown;

  public Compositor(int width, int height) {
    image = Pictures.opaque(width, height);
    pixels = Pictures.pixels(image);
    all = new Box(0, 0, width, height);
    art = new Enlarger(Frame.WIDTH, Frame.HEIGHT, width, height);
    lowerArt = new Enlarger(Frame.WIDTH, Frame.HEIGHT, width, height);
  }

  public BufferedImage image() {
    return image;
  }

  /** Makes the whole picture. */
  public BufferedImage compose(Frame frame) {
    if (frame.hasScene()) {
      composeScene(frame, area -> {});
    } else {
      update(frame, Frame.ALL);
    }
    return image;
  }

  /** Renews one box of a frame without a scene, and returns the screen pixels that this touched. */
  public Box update(Frame frame, Box changed) {
    Box area = art.covered(changed);
    art.copy(frame.pixels, pixels, area);
    drawScanlines(frame, area);
    return area;
  }

  /**
   * The same for boxes that follow each other from top to bottom, on two cores if there is much to
   * do.
   */
  public List<Box> update(Frame frame, List<Box> changed) {
    List<Box> areas = changed.stream().map(art::covered).toList();
    // Neighbours share a row. Both threads would give it the same pixels, but darken it twice.
    if (frame.hasScanlines() || areas.stream().mapToInt(Box::area).sum() < WORTH_SHARING) {
      changed.forEach(box -> update(frame, box));
      return areas;
    }
    int half = areas.size() / 2;
    ForkJoinTask<?> lower =
        ForkJoinTask.adapt(
                () ->
                    areas
                        .subList(half, areas.size())
                        .forEach(area -> lowerArt.copy(frame.pixels, pixels, area)))
            .fork();
    areas.subList(0, half).forEach(area -> art.copy(frame.pixels, pixels, area));
    // The pool may be busy loading, and a frame must not wait for that.
    if (lower.tryUnfork()) {
      lower.invoke();
    } else {
      lower.join();
    }
    return areas;
  }

  /**
   * Makes the picture of a frame with a scene, and hands on each strip of it as soon as it is
   * complete.
   */
  public void composeScene(Frame frame, Consumer<Box> stripDone) {
    tileRowsDone = 0;
    tileRowsShown = 0;
    frame.paintScene(
        pixels,
        all.width(),
        all.height(),
        rows -> {
          while (tileRowsDone < TILE_ROWS && topOfTileRow(tileRowsDone + 1) <= rows) {
            overlayArt(frame, TILE_HEIGHT * tileRowsDone++);
          }
          if (tileRowsDone >= Math.min(tileRowsShown + LEAST_TILE_ROWS, TILE_ROWS)
              && tileRowsDone > tileRowsShown) {
            int top = topOfTileRow(tileRowsShown);
            Box strip = new Box(0, top, all.width(), topOfTileRow(tileRowsDone) - top);
            tileRowsShown = tileRowsDone;
            drawScanlines(frame, strip);
            stripDone.accept(strip);
          }
        });
  }

  private int topOfTileRow(int tileRow) {
    return art.owned(new Box(0, tileRow * TILE_HEIGHT, 0, 0)).y();
  }

  private void overlayArt(Frame frame, int top) {
    inked.clear();
    // A tile's last screen pixels blend with the row and column after it, so those count too.
    for (int y = top; y < Math.min(top + TILE_HEIGHT + 1, Frame.HEIGHT); y++) {
      int row = y * Frame.WIDTH;
      for (int x = nextInk(frame, row, 0);
          x >= 0;
          x = nextInk(frame, row, (x / TILE_WIDTH + 1) * TILE_WIDTH)) {
        inked.set(x / TILE_WIDTH);
        inked.set(Math.max(0, x - 1) / TILE_WIDTH);
      }
    }
    for (int tile = inked.nextSetBit(0); tile >= 0; ) {
      int end = inked.nextClearBit(tile);
      art.overlay(
          frame.pixels,
          pixels,
          art.owned(new Box(tile * TILE_WIDTH, top, (end - tile) * TILE_WIDTH, TILE_HEIGHT)));
      tile = inked.nextSetBit(end);
    }
  }

  /** The first column from there on that is not transparent, or -1. */
  private static int nextInk(Frame frame, int row, int from) {
    int found =
        Arrays.mismatch(
            frame.pixels, row + from, row + Frame.WIDTH, TRANSPARENT, from, Frame.WIDTH);
    return found < 0 ? -1 : from + found;
  }

  /** A whole number of screen pixels apart: lines that followed the art's rows would form bands. */
  private void drawScanlines(Frame frame, Box area) {
    int period = Math.round((float) all.height() / Frame.HEIGHT);
    if (!frame.hasScanlines() || period < 2) {
      return;
    }
    for (int y = area.y() / period * period + period - 1; y < area.bottom(); y += period) {
      for (int i = y * all.width() + area.x(), end = i + area.width(); i < end; i++) {
        pixels[i] = ((pixels[i] >> 1) & 0x7F7F7F) + ((pixels[i] >> 3) & 0x1F1F1F);
      }
    }
  }
}
