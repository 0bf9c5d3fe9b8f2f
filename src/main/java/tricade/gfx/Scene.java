package tricade.gfx;

/** A picture behind the pixel art, drawn in screen pixels instead of art pixels. */
public interface Scene {
  /** Fills all the pixels. The shake is an offset in art pixels. */
  void paint(int[] pixels, int width, int height, int shakeX, int shakeY);
}
