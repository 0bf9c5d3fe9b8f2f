package tricade.gfx;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Turns frames into a picture of one size in screen pixels: scene, then pixel art, then scanlines.
 */
public final class Compositor {
  /** A scene is drawn at no more than this height, and stretched from there. */
  private static final int MOST_SCENE_HEIGHT = 1080;

  /** The art over a scene is mostly transparent, so it is looked at in tiles of this size. */
  private static final int TILE_WIDTH = 32;

  private static final int TILE_HEIGHT = 12;
  private static final int[] TRANSPARENT = new int[TILE_WIDTH + 1];

  private final BufferedImage image;
  private final int[] pixels;
  private final Box all;
  private final Enlarger art;
  private @Nullable SmallerScene smallerScene;

  private record SmallerScene(Bitmap picture, Enlarger enlarger) {}

  public Compositor(int width, int height) {
    image = Pictures.opaque(width, height);
    pixels = Pictures.pixels(image);
    all = new Box(0, 0, width, height);
    art = new Enlarger(Frame.WIDTH, Frame.HEIGHT, width, height);
  }

  public BufferedImage image() {
    return image;
  }

  /** Makes the whole picture. */
  public BufferedImage compose(Frame frame) {
    if (frame.hasScene()) {
      paintScene(frame);
      overlayArt(frame);
      drawScanlines(frame, all);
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

  private void paintScene(Frame frame) {
    if (all.height() <= MOST_SCENE_HEIGHT) {
      frame.paintScene(pixels, all.width(), all.height());
      return;
    }
    if (smallerScene == null) {
      Bitmap picture =
          new Bitmap(MOST_SCENE_HEIGHT * Frame.WIDTH / Frame.HEIGHT, MOST_SCENE_HEIGHT);
      smallerScene =
          new SmallerScene(
              picture, new Enlarger(picture.width, picture.height, all.width(), all.height()));
    }
    Bitmap picture = smallerScene.picture();
    frame.paintScene(picture.pixels, picture.width, picture.height);
    smallerScene.enlarger().copy(picture.pixels, pixels, all);
  }

  private void overlayArt(Frame frame) {
    for (int top = 0; top < Frame.HEIGHT; top += TILE_HEIGHT) {
      for (int left = 0; left < Frame.WIDTH; left += TILE_WIDTH) {
        if (!isTransparent(frame, left, top)) {
          art.overlay(frame.pixels, pixels, art.owned(new Box(left, top, TILE_WIDTH, TILE_HEIGHT)));
        }
      }
    }
  }

  /** A tile's last screen pixels blend with the row and column after it, so those count too. */
  private static boolean isTransparent(Frame frame, int left, int top) {
    int length = Math.min(TILE_WIDTH + 1, Frame.WIDTH - left);
    for (int y = top; y < Math.min(top + TILE_HEIGHT + 1, Frame.HEIGHT); y++) {
      int start = y * Frame.WIDTH + left;
      if (!Arrays.equals(frame.pixels, start, start + length, TRANSPARENT, 0, length)) {
        return false;
      }
    }
    return true;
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
