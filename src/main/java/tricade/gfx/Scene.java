package tricade.gfx;

/** A picture behind the pixel art that is drawn at the window's own resolution. */
public interface Scene {
  /** Fills all the pixels, shaken by so many art pixels. */
  void paint(int[] pixels, int width, int height, int shakeX, int shakeY);
}
