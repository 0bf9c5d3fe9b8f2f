package tricade.gfx;

import java.util.function.IntConsumer;

/** A picture behind the pixel art, drawn in screen pixels instead of art pixels. */
public interface Scene {
  /**
   * Where a scene is painted.
   *
   * @param shakeX an offset in art pixels, as is the next
   * @param rowsDone is told, on the caller's thread, each time that more rows from the top are
   *     complete, so that they can be shown while the rest are painted
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Target(
      int[] pixels, int width, int height, int shakeX, int shakeY, IntConsumer rowsDone) {}

  /**
   * Whether it may be painted with fewer pixels on a slow machine. Pixel art and its text may not.
   */
  default boolean mayBeCoarse() {
    return true;
  }

  /** Fills all the pixels. */
  void paint(Target target);
}
