package tricade.gfx;

import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One picture of the game window, in art pixels (640x360), with an optional scene behind it. */
public class Frame extends Bitmap {
  public static final int WIDTH = 640;
  public static final int HEIGHT = 360;
  public static final Box ALL = new Box(0, 0, WIDTH, HEIGHT);

  private @Nullable Scene scene;
  private boolean scanlines;
  private Look look = Look.USUAL;
  private Map<String, String> skins = Map.of();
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

  /** For all pictures from now on. */
  public void setLook(Look wanted) {
    look = wanted;
  }

  public Look look() {
    return look;
  }

  /**
   * The ids of the looks that the player has chosen, by the things that have them. For all pictures
   * from now on.
   */
  public void setSkins(Map<String, String> chosen) {
    skins = chosen;
  }

  public Map<String, String> skins() {
    return skins;
  }

  /** Draws a ball or a shot, which a plain look outlines. */
  public void drawShot(Bitmap image, int x, int y, int outline) {
    for (int side = 0; look.plain() && side < 9; side++) {
      stamp(
          image,
          x - image.width / 2 + side % 3 - 1,
          y - image.height / 2 + side / 3 - 1,
          outline,
          256);
    }
    drawCentred(image, x, y);
  }

  public boolean hasScene() {
    return scene != null;
  }

  public boolean hasSceneThatMayBeCoarse() {
    return scene != null && scene.mayBeCoarse();
  }

  public boolean hasScanlines() {
    return scanlines;
  }

  /** Renders the scene into the art pixels, so that they hold the whole picture. */
  public void flatten() {
    if (scene != null) {
      scenePixels = scenePixels.length == 0 ? new int[pixels.length] : scenePixels;
      paintScene(scenePixels, WIDTH, HEIGHT, rows -> {});
      for (int i = 0; i < pixels.length; i++) {
        pixels[i] = Palette.over(pixels[i], scenePixels[i]);
      }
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

  /** Paints the scene, if there is one, at any size. */
  void paintScene(int[] out, int outWidth, int outHeight, IntConsumer rowsDone) {
    if (scene != null) {
      scene.paint(new Scene.Target(out, outWidth, outHeight, shakeX, shakeY, rowsDone));
    }
  }
}
