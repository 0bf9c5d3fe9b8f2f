package tricade.gfx;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One picture of the game window, in art pixels (640x360), with an optional scene behind it. */
public final class Frame extends Bitmap {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 360;
  public static final Box ALL = new Box(0, 0, WIDTH, HEIGHT);

  /** A scene is drawn at no more than 1080p, and stretched from there. */
  private static final int MAX_SCENE_SCALE = 3;

  private @Nullable Scene scene;
  private boolean scanlines;
  private int shakeX;
  private int shakeY;
  private int[] scenePixels = new int[0];

  public Frame() {
    super(WIDTH, HEIGHT);
  }

  /** Converts world units (1280x720) to art pixels. */
  public static int art(double worldUnits) {
    return (int) Math.round(worldUnits / 2);
  }

  /** Starts a new picture, without a scene. It is not cleared: the caller must draw every pixel. */
  public void begin(boolean withScanlines) {
    scanlines = withScanlines;
    scene = null;
  }

  /** Makes the pixel art transparent, with the scene behind it. */
  public void show(Scene behind) {
    scene = behind;
    shakeX = 0;
    shakeY = 0;
    clear(0);
  }

  /** Whether enlarging the art pixels gives the whole picture: no scene and no scanlines. */
  public boolean isPlain() {
    return scene == null && !scanlines;
  }

  /** Renders the scene into the art pixels, so that they hold the whole picture. */
  public void flatten() {
    if (scene != null) {
      int[] flat = scenePixels(pixels.length);
      compose(flat, 1);
      System.arraycopy(flat, 0, pixels, 0, pixels.length);
      scene = null;
    }
  }

  /** Moves the whole picture, for a shake. The edges keep what they showed. */
  public void shift(int dx, int dy) {
    shakeX = dx;
    shakeY = dy;
    int copyWidth = WIDTH - Math.abs(dx);
    for (int i = 0; i < HEIGHT - Math.abs(dy) && (dx != 0 || dy != 0); i++) {
      int y = dy > 0 ? HEIGHT - 1 - i : i;
      System.arraycopy(
          pixels,
          (y - dy) * WIDTH + Math.max(0, -dx),
          pixels,
          y * WIDTH + Math.max(0, dx),
          copyWidth);
    }
  }

  /**
   * Writes the finished picture as opaque screen pixels, {@code scale} to each art pixel's side.
   */
  public void compose(int[] out, int scale) {
    if (scene == null) {
      enlarge(out, scale);
    } else {
      paintScene(scene, out, scale);
      overlay(out, scale);
    }
    for (int y = scale - 1; scanlines && scale > 1 && y < HEIGHT * scale; y += scale) {
      for (int i = y * WIDTH * scale; i < (y + 1) * WIDTH * scale; i++) {
        out[i] = ((out[i] >> 1) & 0x7F7F7F) + ((out[i] >> 3) & 0x1F1F1F);
      }
    }
  }

  private void paintScene(Scene behind, int[] out, int scale) {
    int sceneScale = Math.min(scale, MAX_SCENE_SCALE);
    int[] drawn = sceneScale == scale ? out : scenePixels(pixels.length * sceneScale * sceneScale);
    behind.paint(drawn, WIDTH * sceneScale, HEIGHT * sceneScale, shakeX, shakeY);
    for (int y = 0; sceneScale != scale && y < HEIGHT * scale; y++) {
      int row = y * sceneScale / scale * WIDTH * sceneScale;
      for (int x = 0; x < WIDTH * scale; x++) {
        out[y * WIDTH * scale + x] = drawn[row + x * sceneScale / scale];
      }
    }
  }

  /** Lays the art over the scene, a run of equal pixels at a time. */
  private void overlay(int[] out, int scale) {
    for (int y = 0; y < HEIGHT; y++) {
      int x = 0;
      while (x < WIDTH) {
        int at = y * WIDTH + x;
        int differs =
            Arrays.mismatch(pixels, at, (y + 1) * WIDTH - 1, pixels, at + 1, (y + 1) * WIDTH);
        int run = differs < 0 ? WIDTH - x : differs + 1;
        for (int row = y * scale; pixels[at] != 0 && row < (y + 1) * scale; row++) {
          blend(out, (row * WIDTH + x) * scale, run * scale, pixels[at]);
        }
        x += run;
      }
    }
  }

  private static void blend(int[] out, int from, int length, int colour) {
    for (int i = from; i < from + length; i++) {
      out[i] = Palette.over(colour, out[i]);
    }
  }

  private int[] scenePixels(int size) {
    if (scenePixels.length < size) {
      scenePixels = new int[size];
    }
    return scenePixels;
  }

  private void enlarge(int[] out, int scale) {
    int outWidth = WIDTH * scale;
    for (int y = 0; y < HEIGHT; y++) {
      int start = y * scale * outWidth;
      for (int x = 0, i = start; x < WIDTH; x++) {
        int colour = pixels[y * WIDTH + x];
        for (int repeat = 0; repeat < scale; repeat++) {
          out[i++] = colour;
        }
      }
      for (int repeat = 1; repeat < scale; repeat++) {
        System.arraycopy(out, start, out, start + repeat * outWidth, outWidth);
      }
    }
  }
}
