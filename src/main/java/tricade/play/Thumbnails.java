package tricade.play;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;

/**
 * The pictures in a list of levels, for a game whose levels are slow to paint. Each is painted
 * once.
 */
public final class Thumbnails<T> {
  /** A painter is given a canvas this many times the size of a thumbnail. */
  public static final int SCALE = 3;

  /** Several pages of the list. */
  private static final int MOST_KEPT = 120;

  private final IdentityHashMap<T, Bitmap> painted = new IdentityHashMap<>();
  private final Predicate<T> ready;
  private final BiConsumer<T, Bitmap> painter;

  /** A level stays dark until it is ready, which lets what it needs be loaded in the background. */
  public Thumbnails(Predicate<T> ready, BiConsumer<T, Bitmap> painter) {
    this.ready = ready;
    this.painter = painter;
  }

  public void draw(Bitmap target, T level, int x, int y) {
    if (painted.size() > MOST_KEPT) {
      painted.clear();
    }
    if (painted.containsKey(level) || ready.test(level)) {
      target.draw(painted.computeIfAbsent(level, this::paint), x, y);
    } else {
      target.fill(x, y, GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT, Palette.NIGHT);
    }
  }

  private Bitmap paint(T level) {
    Bitmap large =
        new Bitmap(SCALE * GameLevels.THUMBNAIL_WIDTH, SCALE * GameLevels.THUMBNAIL_HEIGHT);
    painter.accept(level, large);
    Bitmap small = new Bitmap(GameLevels.THUMBNAIL_WIDTH, GameLevels.THUMBNAIL_HEIGHT);
    Arrays.setAll(
        small.pixels, i -> average(large, i % small.width * SCALE, i / small.width * SCALE));
    return small;
  }

  private static int average(Bitmap large, int left, int top) {
    int colour = large.at(left, top);
    for (int seen = 1; seen < SCALE * SCALE; seen++) {
      colour =
          Palette.mix(colour, large.at(left + seen % SCALE, top + seen / SCALE), 256 / (seen + 1));
    }
    return Palette.opaque(colour);
  }
}
